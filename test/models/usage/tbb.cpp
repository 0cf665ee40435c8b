// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <tbb/task_group.h>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  tbb::task_group Tasks;
  Orders.start([&](std::string Order) { Tasks.run([Order] { ship(Order); }); });
  Orders.awaitTermination();
  Orders.drain();
#ifndef REPAIRED
  Tasks.cancel();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}wait(){{.*}}[shutdown-undrained-worker]
#endif
  Tasks.wait();
}

// VERDICT: verified
