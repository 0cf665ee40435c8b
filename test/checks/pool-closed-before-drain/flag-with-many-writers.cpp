// RUN: %check_shutdown %s
//
// Of a flag's very many writes only some are followed, and the signal's is not
// among them. So `main` is not seen to close the connection too early.
// VERDICT: unverified: limit

#include "../Inputs/serve.h"

#define TEN(X) X X X X X X X X X X

static std::atomic<bool> Stop;

static void stop() { Stop = true; }

static void watch() {
  TEN(TEN(if (rand()) Stop = true;))
  TEN(if (rand()) stop();)
  awaitSigterm();
  stop();
}

int main() {
  pqxx::connection Db("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work Query(Db);
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  std::thread Watcher(watch);
  while (!Stop)
    usleep(1000);
  Db.close();
  Server.stop();
  Listener.join();
  Watcher.join();
}
