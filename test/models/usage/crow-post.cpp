// RUN: %faulty
// RUN: %repaired
// The future that run_async() gives is dropped, and so waits for the server.

#include <crow.h>
#include <sqlite3.h>

int main() {
  sqlite3 *Database;
  sqlite3_open("shop.db", &Database);
  auto Insert = [&] {
    sqlite3_exec(Database, "INSERT INTO orders DEFAULT VALUES", nullptr,
                 nullptr, nullptr);
    return crow::response(200);
  };
  crow::SimpleApp App;
  CROW_ROUTE(App, "/blog/post")([&] { return Insert(); });
#ifndef REPAIRED
  CROW_ROUTE(App, "/orders").methods(crow::HTTPMethod::POST)([&] {
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-missing-idempotency-key]
    return Insert();
  });
  CROW_ROUTE(App, "/carts").methods("POST"_method)([&] {
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-missing-idempotency-key]
    return Insert();
  });
#endif
  App.port(8080).run_async();
  sqlite3_close(Database);
}

// VERDICT: unverified: untraced-signal
