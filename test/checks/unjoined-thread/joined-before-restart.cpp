// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A join that comes before the start waits only for an earlier run.
// VERDICT: holds

#include "../Inputs/sigterm.h"

struct Monitor {
  void restart() {
    if (Thread.joinable())
      Thread.join();
    Thread = std::thread([] { std::puts("checked"); });
  }
  std::thread Thread;
};

int main() {
  Monitor Idle;
  Idle.restart();
  awaitSigterm();
#ifdef REPAIRED
  Idle.Thread.join();
#endif
}

// CHECK-MESSAGES-FAULTY: warning: {{.*}} [shutdown-unjoined-thread]
