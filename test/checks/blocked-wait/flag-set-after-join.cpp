// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The flag that ends the loop is set only once the loop has ended.

#include "../Inputs/sigterm.h"

int main() {
  std::atomic<bool> Stop{false};
  std::thread Ticker([&] {
    while (!Stop)
      usleep(1000);
  });
  awaitSigterm();
#ifdef REPAIRED
  Stop = true;
#endif
  Ticker.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}never leaves its loop{{.*}} [shutdown-blocked-wait]
  Stop = true;
}

// VERDICT: holds
