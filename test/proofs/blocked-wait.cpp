// On Linux, shutdown() wakes a thread in accept(), and close() does not.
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

// FAULTY: joining
// FAULTY-NEXT: stuck with 2 threads
// REPAIRED: joining
// REPAIRED-NEXT: status 0

#include "Inputs/Socket.h"
#include <thread>

int main() {
  Termination Signal;
  const int Socket = listenOnLoopback();
  std::thread Listener([Socket] { serve(Socket); });

  Signal.wait();
#ifdef REPAIRED
  shutdown(Socket, SHUT_RDWR);
#else
  close(Socket);
#endif
  say("joining");
  Listener.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-blocked-wait]
}

// VERDICT: verified
