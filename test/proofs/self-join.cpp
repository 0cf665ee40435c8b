// A thread that joins itself gets an exception, and the process aborts.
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

// FAULTY: Resource deadlock avoided
// FAULTY: status -6
// REPAIRED: status 0

#include "Inputs/Socket.h"
#include <future>
#include <thread>

int main() {
  Termination Signal;
  const int Socket = listenOnLoopback();
  std::promise<void> Started, Stopped;
  std::thread Stopper([&] {
    Started.get_future().wait();
    Signal.wait();
    shutdown(Socket, SHUT_RDWR);
#ifndef REPAIRED
    Stopper.join();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-deadlock]
#endif
    Stopped.set_value();
  });
  Started.set_value();

  serve(Socket);
  Stopped.get_future().wait();
  if (Stopper.joinable())
    Stopper.join();
}

// VERDICT: verified
