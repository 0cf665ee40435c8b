// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A stop during start-up leaves by a return that has no join.

#include <libraries.h>

static std::atomic<bool> Stop{false};

static void idle() {
  while (!Stop)
    usleep(1000);
}

int main() {
  std::signal(SIGTERM, [](int) { Stop = true; });
  std::thread Pulse(idle);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-unjoined-thread]
  for (int Step = 0; Step < 50; ++Step) {
    if (Stop) {
#ifdef REPAIRED
      Pulse.join();
#endif
      return 0;
    }
    usleep(1000);
  }
  idle();
  Pulse.join();
}

// VERDICT: holds
