// RUN: %check_shutdown %s
// In any letter case, directly or through a helper, a constant or a wrapper.

#include "../Inputs/serve.h"

static const std::string KeyHeader = "IDEMPOTENCY-KEY";

static std::string keyOf(const httplib::Request &Req) {
  return Req.get_header_value(KeyHeader);
}

static httplib::Server::Handler once(httplib::Server::Handler Inner) {
  return [Inner](const httplib::Request &Req, httplib::Response &Res) {
    if (Req.has_header("Idempotency-Key"))
      Inner(Req, Res);
  };
}

int main() {
  pqxx::connection Link("dbname=shop");
  auto Insert = [&](const std::string &Key) {
    pqxx::work(Link).exec("INSERT INTO orders VALUES (" + Key + ")");
  };
  httplib::Server Server;
  Server.Post("/direct", [&](const httplib::Request &Req, httplib::Response &) {
    Insert(Req.get_header_value("idempotency-key"));
  });
  Server.Post("/helper", [&](const httplib::Request &Req, httplib::Response &) {
    Insert(keyOf(Req));
  });
  Server.Post("/wrapped", once([&](const httplib::Request &Req,
                                   httplib::Response &) { Insert(Req.body); }));
  serveUntilSigterm(Server);
}

// VERDICT: verified
