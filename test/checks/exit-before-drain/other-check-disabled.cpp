// RUN: %check_shutdown %s 'shutdown-*,-shutdown-pool-closed-before-drain'
//
// The finding gives way to pool-closed-before-drain only when that check is
// enabled.

#include "../Inputs/sigterm.h"

int main() {
  pqxx::connection Link("dbname=shop");
  auto *Server = new httplib::Server;
  Server->Get("/", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work(Link).exec("SELECT 1");
  });
  std::thread([Server] { Server->listen("127.0.0.1", 8080); }).detach();
  awaitSigterm();
  Server->stop();
  return 0;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
}
