// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The mask was meant for the worker alone, and is never lifted.

#include <libraries.h>

static std::atomic<bool> Stop{false};

static void idle() {
  while (!Stop)
    usleep(1000);
}

int main() {
  std::signal(SIGTERM, [](int) { Stop = true; });
  sigset_t All;
  sigset_t Before;
  sigfillset(&All);
  pthread_sigmask(SIG_BLOCK, &All, &Before);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}SIGTERM is blocked here for every thread{{.*}} [shutdown-signal-mask]
  std::thread Worker(idle);
#ifdef REPAIRED
  pthread_sigmask(SIG_SETMASK, &Before, nullptr);
#endif
  idle();
  Worker.join();
}

// VERDICT: holds
