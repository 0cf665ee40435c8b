// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <mongocxx.h>

int main() {
  Service Orders;
  mongocxx::instance Driver;
  auto Pool = std::make_unique<mongocxx::pool>();
  Orders.start([&](const std::string &) {
    auto Client = Pool->acquire();
    (*Client)["shop"]["orders"].insert_one(bsoncxx::document::view());
  });
  Orders.awaitTermination();
#ifndef REPAIRED
  Pool.reset();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#endif
  Orders.drain();
}

// VERDICT: verified
