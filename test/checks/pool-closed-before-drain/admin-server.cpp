// RUN: %check_shutdown %s
//
// The public server has drained, but the second server's handlers use the pool
// too.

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
  Admin.start(9090, [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 2";
  });
  awaitSigterm();
  Public.drain();
  Pool.shutdown();
  // CHECK-MESSAGES: :[[@LINE-1]]:8: warning: 'Pool' is closed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  Admin.drain();
}
