// RUN: %check_shutdown %s
//
// An enumeration serves as the stop flag.

#include "../Inputs/sigterm.h"

enum class Phase { Running, Stopping };

struct Poller {
  Phase Now = Phase::Running;
  std::thread Thread{[this] {
    while (Now == Phase::Running)
      usleep(1000);
  }};
  ~Poller() {
    Now = Phase::Stopping;
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'Now' is written here and read by another thread with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
    Thread.join();
  }
};

int main() {
  Poller P;
  awaitSigterm();
}

// CHECK-FIXES: std::atomic<Phase> Now
