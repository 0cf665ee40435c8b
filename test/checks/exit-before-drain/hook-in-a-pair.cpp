// The hook that drains is the first of a pair. Beside a number it is followed;
// beside another hook it is unknown, and so may be the drain.
// RUN: %check_shutdown %s -- -DSECOND=1
// RUN: %check_shutdown %s --suffix=UNKNOWN -- -DSECOND='Hook()'
// RUN: %check_shutdown %s --suffix=IDLE

#include "../Inputs/serve.h"

using Hook = std::function<void()>;

int main() {
  httplib::Server Server;
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
#ifdef SECOND
  std::vector<std::pair<Hook, decltype(SECOND)>> Hooks;
  Hook Drain = [&] {
    Server.stop();
    Listener.join();
  };
  Hooks.push_back(std::make_pair(Drain, SECOND));
#else
  Listener.detach();
  std::vector<std::pair<Hook, int>> Hooks;
  Hooks.emplace_back([&] { Server.stop(); }, 1);
#endif
  awaitSigterm();
  for (auto &Entry : Hooks)
    Entry.first();
  std::exit(0);
  // CHECK-MESSAGES-IDLE: :[[@LINE-1]]:{{.*}} [shutdown-exit-before-drain]
}

// VERDICT: unverified: no-handlers
// VERDICT-UNKNOWN: unverified: no-handlers, unknown-callee
