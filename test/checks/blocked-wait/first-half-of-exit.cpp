// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Both halves of a loop's exit must come true.
// VERDICT: holds

#include "../Inputs/sigterm.h"

int main() {
  std::atomic<bool> Draining{false};
  std::atomic<int> Open{0};
  std::thread Worker([&] {
    while (!(Draining && Open == 0))
      usleep(1000);
  });
  awaitSigterm();
#ifdef REPAIRED
  Draining = true;
#endif
  Worker.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}never leaves its loop{{.*}} [shutdown-blocked-wait]
  Draining = true;
}
