// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <atomic>
#include <concurrentqueue/blockingconcurrentqueue.h>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  moodycamel::BlockingConcurrentQueue<std::string> Queue;
  std::atomic<bool> Stopping{false};
  std::thread Worker([&] {
    std::string Order;
    while (!Stopping)
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-undrained-worker]
      if (Queue.wait_dequeue_timed(Order, std::chrono::milliseconds(100)))
        ship(Order);
#ifdef REPAIRED
    while (Queue.try_dequeue(Order))
      ship(Order);
#endif
  });
  Orders.start([&](std::string Order) { Queue.enqueue(Order); });
  Orders.awaitTermination();
  Orders.drain();
  Stopping = true;
  Worker.join();
}

// VERDICT: verified
