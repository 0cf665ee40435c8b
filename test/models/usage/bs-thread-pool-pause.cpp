// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <bs-thread-pool.h>

int main() {
  Service Orders;
  BS::thread_pool Pool;
  // A pause that ends before the shutdown drops nothing.
  Pool.pause();
  Orders.start([&](std::string Order) {
    Pool.detach_task([Order] { std::puts(Order.c_str()); });
  });
  Pool.unpause();
  Orders.awaitTermination();
  Orders.drain();
#ifndef REPAIRED
  Pool.pause();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}without pause(){{.*}}[shutdown-undrained-worker]
#endif
}

// VERDICT: verified
