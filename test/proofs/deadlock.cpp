// A join under the lock that the thread needs to leave its wait never ends.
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
#include <condition_variable>
#include <mutex>
#include <thread>

int main() {
  Termination Signal;
  std::mutex Mutex;
  std::condition_variable Changed;
  bool Stopping = false;
  std::thread Worker([&] {
    std::unique_lock Lock(Mutex);
    Changed.wait(Lock, [&] { return Stopping; });
  });
  const int Socket = listenOnLoopback();
  std::thread Listener([Socket] { serve(Socket); });

  Signal.wait();
  shutdown(Socket, SHUT_RDWR);
  Listener.join();
  std::unique_lock Lock(Mutex);
  Stopping = true;
  Changed.notify_all();
#ifdef REPAIRED
  Lock.unlock();
#endif
  say("joining");
  Worker.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-deadlock]
}

// VERDICT: verified
