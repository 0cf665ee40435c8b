// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <pqxx/pqxx>

int main() {
  Service Orders;
  pqxx::connection Database("dbname=shop");
  Orders.start([&](std::string Order) {
    pqxx::work Transaction(Database);
    Transaction.exec_params("INSERT INTO orders VALUES ($1)", Order);
    Transaction.commit();
  });
  Orders.awaitTermination();
#ifdef REPAIRED
  Orders.drain();
  Database.disconnect();
#else
  Database.disconnect();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
  Orders.drain();
#endif
}

// VERDICT: verified
