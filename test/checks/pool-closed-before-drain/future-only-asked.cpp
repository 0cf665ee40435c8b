// RUN: %check_shutdown %s
//
// To ask whether a job is ready is not to wait for it, and to clear a container
// is to use it.

#include "../Inputs/sigterm.h"
#include <future>

int main() {
  std::atomic<bool> Stopping{false};
  auto Cache = std::make_unique<std::vector<int>>();
  std::future<void> Sweeper = std::async(std::launch::async, [&] {
    for (auto *Entries = Cache.get(); !Stopping; usleep(1000))
      Entries->clear();
  });
  awaitSigterm();
  Stopping = true;
  if (Sweeper.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    std::puts("still sweeping");
  Cache.reset();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  Sweeper.get();
}
