// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The handler sets the flag, and accept() goes on as if nothing had happened.

#include "../Inputs/sockets.h"

static volatile std::sig_atomic_t Stop = 0;

int main() {
  struct sigaction Action = {};
  Action.sa_handler = [](int) { Stop = 1; };
#ifndef REPAIRED
  Action.sa_flags = SA_RESTART;
#endif
  sigaction(SIGTERM, &Action, nullptr);
  int Listener = openListener();
  while (!Stop)
    answer(accept(Listener, nullptr, nullptr));
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}goes on after the signal's handler{{.*}} [shutdown-blocked-wait]
}

// VERDICT: verified
