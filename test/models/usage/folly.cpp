// RUN: %faulty -std=c++20
// RUN: %repaired -std=c++20

#include "Inputs/serve.h"
#include <folly.h>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  folly::CPUThreadPoolExecutor Pool(4);
  Orders.start([&](std::string Order) { Pool.add([Order] { ship(Order); }); });
  Orders.awaitTermination();
  Orders.drain();
#ifdef REPAIRED
  Pool.join();
#else
  Pool.stop();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}join(){{.*}}[shutdown-undrained-worker]
#endif
}

// VERDICT: verified
