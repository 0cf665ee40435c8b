// RUN: %faulty
// RUN: %repaired
// The method is in a list, and the reply goes through the library's callable.

#include <drogon.h>

using namespace drogon;
using Respond = std::function<void(const HttpResponsePtr &)>;

int main() {
  auto Database = orm::DbClient::newPgClient("dbname=shop", 4);
  auto Order = [&](const HttpRequestPtr &Request, Respond &&Done) {
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-missing-idempotency-key]
    std::string Key;
#ifdef REPAIRED
    Key = Request->getHeader("idempotency-key");
#endif
    Database->execSqlSync("INSERT INTO orders VALUES ($1)", Key);
    Done(HttpResponse::newHttpResponse());
  };
  // NOLINTNEXTLINE(shutdown-hard-close)
  app().registerHandler("/orders", std::move(Order), {Post}).run();
}

// VERDICT: verified
