// To destroy a joinable thread aborts the process, even if the thread has
// ended.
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

// FAULTY: terminate called without an active exception
// FAULTY: status -6
// REPAIRED: status 0

#include "Inputs/Socket.h"
#include <thread>

int main() {
  Termination Signal;
  std::thread WarmUp([] { say("warm"); });
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-unjoined-thread]
  const int Socket = listenOnLoopback();
  std::thread Listener([Socket] { serve(Socket); });

  Signal.wait();
  shutdown(Socket, SHUT_RDWR);
  Listener.join();
#ifdef REPAIRED
  WarmUp.join();
#endif
}

// VERDICT: verified
