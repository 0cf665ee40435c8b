// RUN: %check_shutdown %s
//
// A handler closes its own connection, and a worker reconnects its own.

#include "../Inputs/sigterm.h"

int main() {
  std::atomic<bool> Quit{false};
  std::thread Sweeper([&] {
    auto Link = std::make_unique<pqxx::connection>("dbname=shop");
    while (!Quit) {
      try {
        pqxx::work(*Link).exec("VACUUM");
      } catch (...) {
        Link.reset(new pqxx::connection("dbname=shop"));
      }
    }
    Link->close();
  });
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    pqxx::connection Link("dbname=shop");
    pqxx::work(Link).exec("SELECT 1");
    Link.close();
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Quit = true;
  Server.stop();
  Listener.join();
  Sweeper.join();
}

// VERDICT: verified
