// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <bs-thread-pool.h>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  BS::thread_pool Pool;
  Orders.start(
      [&](std::string Order) { Pool.detach_task([Order] { ship(Order); }); });
  Orders.awaitTermination();
  Orders.drain();
#ifndef REPAIRED
  Pool.purge();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}wait(){{.*}}[shutdown-undrained-worker]
#endif
  Pool.wait();
}

// VERDICT: verified
