// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <sqlite3.h>

int main() {
  Service Orders;
  sqlite3 *Database = nullptr;
  if (sqlite3_open("shop.db", &Database) != SQLITE_OK)
    return 1;
  Orders.start([&](const std::string &) {
    sqlite3_exec(Database, "DELETE FROM carts", nullptr, nullptr, nullptr);
  });
  Orders.awaitTermination();
#ifdef REPAIRED
  Orders.drain();
  sqlite3_close(Database);
#else
  sqlite3_close(Database);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
  Orders.drain();
#endif
}

// VERDICT: verified
