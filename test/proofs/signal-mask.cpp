// A thread that starts before the mask is set can take the signal that
// sigwait() waits for, and the process dies of it. Linux tries the main thread
// first, and then the others from the oldest on.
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

// FAULTY-NOT: stopping
// FAULTY: status -15
// REPAIRED: stopping
// REPAIRED-NEXT: status 0

#include "Inputs/Socket.h"
#include <future>
#include <thread>

int main() {
  std::promise<void> Served;
#ifdef REPAIRED
  Termination Signal;
  std::thread Logger([Done = Served.get_future()] { Done.wait(); });
#else
  std::thread Logger([Done = Served.get_future()] { Done.wait(); });
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-signal-mask]
  Termination Signal;
#endif
  const int Socket = listenOnLoopback();
  std::thread Stopper([&] {
    Signal.wait();
    say("stopping");
    shutdown(Socket, SHUT_RDWR);
  });

  serve(Socket);
  Stopper.join();
  Served.set_value();
  Logger.join();
}

// VERDICT: verified
