// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A thread starts with the mask that its maker has at that time.

#include <libraries.h>

static std::atomic<bool> Stop{false};

static void idle() {
  while (!Stop)
    usleep(1000);
}

int main() {
  sigset_t Set;
  sigemptyset(&Set);
  sigaddset(&Set, SIGTERM);
#ifdef REPAIRED
  pthread_sigmask(SIG_BLOCK, &Set, nullptr);
#endif
  std::thread Logger(idle);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}a thread starts here with SIGTERM unblocked{{.*}} [shutdown-signal-mask]
  pthread_sigmask(SIG_BLOCK, &Set, nullptr);
  int Signal;
  sigwait(&Set, &Signal);
  Stop = true;
  Logger.join();
}

// VERDICT: holds
