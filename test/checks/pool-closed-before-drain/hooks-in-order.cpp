// RUN: %check_shutdown %s
//
// Hooks run in the order in which they were added, so the pool closes first.

#include "../Inputs/sigterm.h"

int main() {
  std::vector<std::function<void()>> Hooks;
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  Hooks.push_back([&] { Pool.shutdown(); });
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 1";
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  Hooks.push_back([&] {
    Server.stop();
    Listener.join();
  });
  awaitSigterm();
  for (auto &Hook : Hooks)
    Hook();
}
