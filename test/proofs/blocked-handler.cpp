// A handler never runs while every thread blocks its signal.
//
// DEFINE: %{run} = %alone 'said=listening settled sigterm stuck'
// RUN: %compile %s -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
//
// RUN: %compile %s -DREPAIRED -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
//
// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED

// FAULTY-NOT: handled
// FAULTY: stuck with 1 threads
// REPAIRED: handled
// REPAIRED-NEXT: status 0

#include "Inputs/Socket.h"
#include <atomic>

static std::atomic<int> Socket;

static void onSignal(int) {
  write(STDOUT_FILENO, "handled\n", 8);
  shutdown(Socket, SHUT_RDWR);
}

int main() {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-signal-mask]
  Socket = listenOnLoopback();
  std::signal(SIGTERM, onSignal);
#ifdef REPAIRED
  pthread_sigmask(SIG_UNBLOCK, &Signals, nullptr);
#endif
  serve(Socket);
}

// VERDICT: verified
