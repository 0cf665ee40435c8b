// RUN: %check_shutdown %s
//
// The lock is held for the whole loop over the threads.

#include "../Inputs/sigterm.h"

int main() {
  std::mutex Lock;
  std::atomic<bool> Stopping{false};
  std::vector<std::thread> Workers;
  for (int I = 0; I < 4; ++I)
    Workers.emplace_back([&] {
      while (!Stopping)
        std::lock_guard<std::mutex> Guard(Lock);
    });
  awaitSigterm();
  std::lock_guard<std::mutex> Guard(Lock);
  Stopping = true;
  for (std::thread &Worker : Workers)
    Worker.join();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-deadlock]
}
