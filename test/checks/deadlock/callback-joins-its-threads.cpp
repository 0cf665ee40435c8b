// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The signal's callback runs on one of the threads that it joins.

#include <libraries.h>

int main() {
  asio::io_context Loop;
  asio::signal_set Signals(Loop, SIGTERM);
  std::vector<std::thread> Runners;
  std::atomic<bool> Done{false};
  Signals.async_wait([&](std::error_code, int) {
    for (std::thread &Runner : Runners) {
#ifdef REPAIRED
      if (Runner.get_id() == std::this_thread::get_id()) {
        Runner.detach();
        continue;
      }
#endif
      Runner.join();
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}waits for the very thread that calls it{{.*}} [shutdown-deadlock]
    }
    Done = true;
  });
  for (int I = 0; I < 2; ++I)
    Runners.emplace_back([&] { Loop.run(); });
  while (!Done)
    usleep(1000);
}

// VERDICT: holds
