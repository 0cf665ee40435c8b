// RUN: %faulty
// RUN: %repaired
// The pool's destructor runs every job that has no interruption point.

#define BOOST_THREAD_VERSION 5
#include "Inputs/serve.h"
#include <boost/thread/executors/basic_thread_pool.hpp>

int main() {
  Service Orders;
  boost::basic_thread_pool Pool(2);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-undrained-worker]
  Orders.start([&](std::string Order) {
    Pool.submit([Order] {
#ifndef REPAIRED
      boost::this_thread::sleep_for(boost::chrono::milliseconds(10));
#endif
      std::puts(Order.c_str());
    });
  });
  Orders.awaitTermination();
  Orders.drain();
}

// VERDICT: verified
