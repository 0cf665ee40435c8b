// RUN: %check_shutdown %s
//
// main does not wait, and destroys what the handlers use: one finding, of this
// check.

#include "../Inputs/sigterm.h"

int main() {
  pqxx::connection Link("dbname=shop");
  // CHECK-MESSAGES: :[[@LINE-1]]:20: warning: 'Link' is destroyed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  auto *Server = new httplib::Server;
  Server->Get("/", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work(Link).exec("SELECT 1");
  });
  std::thread([Server] { Server->listen("127.0.0.1", 8080); }).detach();
  awaitSigterm();
  Server->stop();
  return 0;
}
