// RUN: %check_shutdown %s
//
// The return of `listen` is a wait only for those who join its thread.
// VERDICT: unverified: conditional-wait

#include "../Inputs/serve.h"

int main() {
  pqxx::connection Db("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work Query(Db);
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  if (getenv("PATIENT"))
    Listener.join();
  Db.close();
  if (Listener.joinable())
    Listener.join();
}
