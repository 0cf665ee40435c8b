// A stop that does not take the lock can fall between a test and its wait, even
// if the flag is atomic. The gate holds the worker just there.
//
// DEFINE: %{run} = %alone 'said=listening held=1 sigterm settled release stuck'
// RUN: %compile %s %S/Inputs/WaitAtGate.cpp -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
//
// RUN: %compile %s %S/Inputs/WaitAtGate.cpp -DREPAIRED -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
//
// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED

// FAULTY: notified
// FAULTY-NEXT: released
// FAULTY-NEXT: stuck with 2 threads
// REPAIRED: released
// REPAIRED-NEXT: notified
// REPAIRED-NEXT: status 0

#include "Inputs/Socket.h"
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

int main() {
  Termination Signal;
  std::mutex Mutex;
  std::condition_variable Changed;
  std::atomic<bool> Stopping = false;
  std::thread Worker([&] {
    std::unique_lock Lock(Mutex);
    Changed.wait(Lock, [&] { return Stopping.load(); });
  });
  const int Socket = listenOnLoopback();
  std::thread Listener([Socket] { serve(Socket); });

  Signal.wait();
  shutdown(Socket, SHUT_RDWR);
  Listener.join();
  {
#ifdef REPAIRED
    std::lock_guard Lock(Mutex);
#endif
    Stopping = true;
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-lost-wakeup]
  }
  Changed.notify_all();
  say("notified");
  Worker.join();
}

// VERDICT: verified
