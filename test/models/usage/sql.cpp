// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <cppconn/connection.h>
#include <cppconn/driver.h>
#include <cppconn/statement.h>
#include <mariadb/mysql.h>
#include <postgresql/libpq-fe.h>
#include <soci/soci.h>

int main() {
  Service Orders;
  PGconn *Postgres = PQconnectdb("dbname=shop");
  MYSQL *Maria = mysql_init(nullptr);
  std::unique_ptr<sql::Connection> Connector(
      get_driver_instance()->connect("127.0.0.1", "shop", ""));
  soci::session Soci("sqlite3", "shop.db");

  Orders.start([&](const std::string &) {
    PQclear(PQexec(Postgres, "DELETE FROM carts"));
    mysql_query(Maria, "DELETE FROM carts");
    std::unique_ptr<sql::Statement> Statement(Connector->createStatement());
    Statement->execute("DELETE FROM carts");
    Soci << "DELETE FROM carts";
  });
  Orders.awaitTermination();
#ifdef REPAIRED
  Orders.drain();
#endif
  PQfinish(Postgres);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
  mysql_close(Maria);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
  Connector->close();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
  Soci.close();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#ifndef REPAIRED
  Orders.drain();
#endif
}

// VERDICT: verified
