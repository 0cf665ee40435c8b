// RUN: %check_shutdown %s --broken
//
// The statement that does not compile may be the join.

#include "../Inputs/sigterm.h"

int main() {
  pqxx::connection Link("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work(Link).exec("SELECT 1");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.joi();
  Link.close();
}

// VERDICT: unverified: broken-code
