// RUN: %check_shutdown %s
//
// The hook that closes the pool is added last.

#include "../Inputs/sigterm.h"

int main() {
  std::vector<std::function<void()>> Hooks;
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 1";
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  Hooks.push_back([&] {
    Server.stop();
    Listener.join();
  });
  Hooks.push_back([&] { Pool.shutdown(); });
  awaitSigterm();
  for (auto &Hook : Hooks)
    Hook();
}
