// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>

static void ship(const std::string &Order) { std::puts(Order.c_str()); }

int main() {
  Service Orders;
  asio::thread_pool Pool(4);
  Orders.start(
      [&](std::string Order) { asio::post(Pool, [Order] { ship(Order); }); });
  Orders.awaitTermination();
  Orders.drain();
#ifndef REPAIRED
  Pool.stop();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}join(){{.*}}[shutdown-undrained-worker]
#endif
  Pool.join();
}

// VERDICT: verified
