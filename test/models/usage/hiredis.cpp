// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <hiredis/hiredis.h>

int main() {
  Service Orders;
  redisContext *Redis = redisConnect("127.0.0.1", 6379);
  Orders.start([&](std::string Order) {
    freeReplyObject(redisCommand(Redis, "SET last %s", Order.c_str()));
  });
  Orders.awaitTermination();
#ifdef REPAIRED
  Orders.drain();
  redisFree(Redis);
#else
  redisFree(Redis);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
  Orders.drain();
#endif
}

// VERDICT: verified
