// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <boost/thread/sync_queue.hpp>
#include <boost/thread/thread_only.hpp>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  boost::sync_queue<std::string> Queue;
  boost::thread Worker([&] {
    std::string Order;
    while (Queue.wait_pull(Order) == boost::queue_op_status::success)
      ship(Order);
  });
  Orders.start([&](std::string Order) {
    Queue.push(Order);
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-send-to-closed-queue]
  });
  Orders.awaitTermination();
#ifdef REPAIRED
  Orders.drain();
  Queue.close();
#else
  Queue.close();
  Orders.drain();
#endif
  Worker.join();
}

// VERDICT: verified
