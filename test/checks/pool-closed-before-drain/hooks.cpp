// Hooks run in the order in which they were added, so the pool closes first.
// RUN: %check_shutdown %s --suffix=FORWARD
//
// The hook that closes the pool may be added last, or hooks may run last first.
// RUN: %check_shutdown %s -- -DADDED_LAST
// RUN: %check_shutdown %s -- -DBACKWARD

#include "../Inputs/sigterm.h"

int main() {
  std::vector<std::function<void()>> Hooks;
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
#ifndef ADDED_LAST
  Hooks.push_back([&] { Pool.shutdown(); });
  // CHECK-MESSAGES-FORWARD: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
#endif
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 1";
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  Hooks.push_back([&] {
    Server.stop();
    Listener.join();
  });
#ifdef ADDED_LAST
  Hooks.push_back([&] { Pool.shutdown(); });
#endif
  awaitSigterm();
#ifdef BACKWARD
  while (!Hooks.empty()) {
    Hooks.back()();
    Hooks.pop_back();
  }
#else
  for (auto &Hook : Hooks)
    Hook();
#endif
}

// VERDICT: verified
