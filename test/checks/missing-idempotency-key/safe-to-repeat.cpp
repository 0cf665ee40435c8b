// RUN: %check_shutdown %s
// PUT and DELETE may be repeated, and these POSTs store nothing.

#include "../Inputs/serve.h"

int main() {
  pqxx::connection Link("dbname=shop");
  redisContext *Redis = redisConnect("127.0.0.1", 6379);
  auto Run = [&](const std::string &Sql) { pqxx::work(Link).exec(Sql); };
  std::atomic<long> Requests{0};
  httplib::Server Server;
  Server.Put("/name", [&](const httplib::Request &, httplib::Response &) {
    Run("UPDATE users SET name = 'a'");
  });
  Server.Delete("/user", [&](const httplib::Request &, httplib::Response &) {
    Run("DELETE FROM users");
  });
  Server.Post("/search", [&](const httplib::Request &, httplib::Response &) {
    ++Requests;
    Run("SET statement_timeout = 1000");
    Run("SELECT * FROM users");
    redisCommand(Redis, "GET users");
  });
  Server.Post("/echo", [](const httplib::Request &Req, httplib::Response &Res) {
    std::vector<std::string> Parts;
    Parts.push_back(Req.body);
    Res.set_content(Parts.back(), "text/plain");
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
