// RUN: %check_shutdown %s
//
// A guard closes the pool at the end of its block, ahead of the join.

#include "../Inputs/sigterm-flag.h"

struct Closer {
  Poco::Data::SessionPool &Pool;
  ~Closer() { Pool.shutdown(); }
  // CHECK-MESSAGES: :[[@LINE-1]]:20: warning: 'Pool' is closed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
};

int main() {
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 1";
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  {
    Closer Guard{Pool};
    awaitSigterm();
    Server.stop();
  }
  Listener.join();
}
