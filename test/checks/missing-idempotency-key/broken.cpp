// RUN: %check_shutdown %s --broken
// The call that does not compile may be the one that reads the key.

#include "../Inputs/serve.h"

int main() {
  pqxx::connection Link("dbname=shop");
  httplib::Server Server;
  Server.Post("/orders", [&](const httplib::Request &Req, httplib::Response &) {
    if (!isRepeat(Req))
      pqxx::work(Link).exec("INSERT INTO orders DEFAULT VALUES");
  });
  serveUntilSigterm(Server);
}

// VERDICT: unverified: broken-code
