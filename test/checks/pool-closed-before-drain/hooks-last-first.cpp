// RUN: %check_shutdown %s
//
// Hooks run last first, so the pool, which was opened first, closes last.

#include "../Inputs/sigterm.h"

int main() {
  std::vector<std::function<void()>> Hooks;
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  Hooks.push_back([&] { Pool.shutdown(); });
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
  while (!Hooks.empty()) {
    Hooks.back()();
    Hooks.pop_back();
  }
}
