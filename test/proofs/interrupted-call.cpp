// signal() restarts the accept() that it interrupts, so the loop never sees the
// flag. sigaction() does so only with SA_RESTART. Neither restarts poll().
//
// DEFINE: %{run} = %alone 'said=listening settled sigterm stuck' %t.exe
// RUN: %compile %s -o %t.exe
// RUN: %{run} | FileCheck %s --check-prefix=RESTARTED
// RUN: %compile %s -DFLAGS=SA_RESTART -o %t.exe
// RUN: %{run} | FileCheck %s --check-prefix=RESTARTED
//
// RUN: %compile %s -DFLAGS=0 -o %t.exe
// RUN: %{run} | FileCheck %s --check-prefix=INTERRUPTED
// RUN: %compile %s -DPOLL -o %t.exe
// RUN: %{run} | FileCheck %s --check-prefix=INTERRUPTED

// RESTARTED: handled
// RESTARTED-NEXT: stuck with 1 threads
// INTERRUPTED: handled
// INTERRUPTED-NEXT: status 0

#include "Inputs/Socket.h"
#include <poll.h>

static volatile std::sig_atomic_t Stopping;

static void onSignal(int) {
  write(STDOUT_FILENO, "handled\n", 8);
  Stopping = 1;
}

int main() {
#ifdef FLAGS
  struct sigaction Action = {};
  Action.sa_handler = onSignal;
  Action.sa_flags = FLAGS;
  sigaction(SIGTERM, &Action, nullptr);
#else
  std::signal(SIGTERM, onSignal);
#endif
  const int Socket = listenOnLoopback();
  while (!Stopping) {
#ifdef POLL
    pollfd Watched{Socket, POLLIN, 0};
    if (poll(&Watched, 1, -1) < 0)
      continue;
#endif
    serveOne(Socket);
  }
}
