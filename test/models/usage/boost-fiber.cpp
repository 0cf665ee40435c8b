// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <boost/fiber/buffered_channel.hpp>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  boost::fibers::buffered_channel<std::string> Channel(64);
  std::thread Worker([&] {
    std::string Order;
    while (Channel.pop(Order) == boost::fibers::channel_op_status::success)
      ship(Order);
  });
  Orders.start([&](std::string Order) {
    Channel.push(Order);
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-send-to-closed-queue]
  });
  Orders.awaitTermination();
#ifdef REPAIRED
  Orders.drain();
  Channel.close();
#else
  Channel.close();
  Orders.drain();
#endif
  Worker.join();
}

// VERDICT: verified
