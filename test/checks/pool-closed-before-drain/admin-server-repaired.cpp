// RUN: %check_shutdown %s
//
// Only the public server uses the pool, so the second may outlive it.

#include "../Inputs/sigterm.h"

struct Web {
  void start(int Port, httplib::Server::Handler Handler) {
    Server.Get("/", Handler);
    Listener = std::thread([this, Port] { Server.listen("127.0.0.1", Port); });
  }
  void drain() {
    Server.stop();
    Listener.join();
  }
  httplib::Server Server;
  std::thread Listener;
};

int main() {
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  Web Public, Admin;
  Public.start(8080, [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 1";
  });
  Admin.start(9090, [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  awaitSigterm();
  Public.drain();
  Pool.shutdown();
  Admin.drain();
}

// VERDICT: verified
