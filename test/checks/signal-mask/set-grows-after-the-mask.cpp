// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// What counts is the set as it was when it was blocked.

#include "../Inputs/sockets.h"

int main() {
  sigset_t Set;
  sigemptyset(&Set);
  sigaddset(&Set, SIGINT);
  sigprocmask(SIG_BLOCK, &Set, nullptr);
  sigaddset(&Set, SIGTERM);
#ifdef REPAIRED
  sigprocmask(SIG_BLOCK, &Set, nullptr);
#endif
  int Signals = signalfd(-1, &Set, 0);
  signalfd_siginfo Info;
  read(Signals, &Info, sizeof Info);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}'read' takes SIGTERM, which is not blocked{{.*}} [shutdown-signal-mask]
}

// VERDICT: holds
