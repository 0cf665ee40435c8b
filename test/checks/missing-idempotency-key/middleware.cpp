// RUN: %check_shutdown %s
// A middleware reads the key for every route.

#include "../Inputs/serve.h"

int main() {
  using Verdict = httplib::Server::HandlerResponse;
  pqxx::connection Link("dbname=shop");
  httplib::Server Server;
  Server.set_pre_routing_handler(
      [](const httplib::Request &Req, httplib::Response &) {
        return Req.has_header("Idempotency-Key") ? Verdict::Unhandled
                                                 : Verdict::Handled;
      });
  Server.Post("/orders", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work(Link).exec("INSERT INTO orders DEFAULT VALUES");
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
