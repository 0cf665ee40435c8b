// RUN: %check_shutdown %s
// The header's name is kept in an array of characters.

#include "../Inputs/serve.h"

static const char KeyHeader[] = "idempotency-key";

int main() {
  pqxx::connection Link("dbname=shop");
  httplib::Server Server;
  Server.Post("/orders", [&](const httplib::Request &Req, httplib::Response &) {
    if (Req.has_header(KeyHeader))
      pqxx::work(Link).exec("INSERT INTO orders DEFAULT VALUES");
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
