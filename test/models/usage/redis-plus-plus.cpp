// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <redis-plus-plus.h>

int main() {
  Service Orders;
  auto Redis = std::make_unique<sw::redis::Redis>("tcp://127.0.0.1");
  Orders.start([&](std::string Order) { Redis->set("last", Order); });
  Orders.awaitTermination();
#ifndef REPAIRED
  Redis.reset();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#endif
  Orders.drain();
}

// VERDICT: verified
