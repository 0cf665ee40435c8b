// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// stop() joins one thread of two.

#include "../Inputs/sigterm.h"

struct Chores {
  void repeat() {
    while (!Stop)
      usleep(1000);
  }
  void stop() {
    Stop = true;
    Sweeper.join();
#ifdef REPAIRED
    if (Auditor.joinable())
      Auditor.join();
#endif
  }
  std::atomic<bool> Stop{false};
  std::thread Sweeper{[this] { repeat(); }};
  std::thread Auditor{[this] { repeat(); }};
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}'Auditor' is destroyed while its thread is still joinable{{.*}} [shutdown-unjoined-thread]
};

int main() {
  Chores Background;
  awaitSigterm();
  Background.stop();
}

// VERDICT: holds
