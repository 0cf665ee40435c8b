// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <drogon.h>
#include <thread>

using namespace drogon;
using Respond = std::function<void(const HttpResponsePtr &)>;

int main() {
  Termination Signals;
  RequestCount Requests;
  auto Database = orm::DbClient::newPgClient("dbname=shop", 4);
  auto Purge = [&](const HttpRequestPtr &, Respond &&Done) {
    Requests.enter();
    Database->execSqlSync("DELETE FROM carts");
    Done(HttpResponse::newHttpResponse());
    Requests.leave();
  };
  app().registerHandler("/carts", std::move(Purge));
  std::thread Stopper([&] {
    Signals.wait();
#ifdef REPAIRED
    Requests.waitForZero();
#endif
    app().quit();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
  });
  app().disableSigtermHandling().addListener("127.0.0.1", 8080).run();
  Stopper.join();
}

// VERDICT: verified
