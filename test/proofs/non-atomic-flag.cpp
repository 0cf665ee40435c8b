// ThreadSanitizer sees a data race on a plain stop flag, and none on an atomic.
// The library is not instrumented, so its own calls are left out.
//
// DEFINE: %{run} = env TSAN_OPTIONS=ignore_noninstrumented_modules=1 \
// DEFINE:   %orders --idle 0 --clients 1 -- %gate 'admit=1 signalled held=1 sigterm settled release'
// RUN: %compile %s %httplib -fsanitize=thread -DFAULTY -o %t.faulty
// RUN: %{run} %t.faulty 2>&1 | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s %httplib -fsanitize=thread -o %t.repaired
// RUN: %{run} %t.repaired 2>&1 | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: ThreadSanitizer: data race
// FAULTY: Location is global 'Stopping'
// FAULTY: server exited with status 66
// REPAIRED-NOT: ThreadSanitizer
// REPAIRED: 1 x HTTP 503
// REPAIRED: server exited with status 0

#include "Inputs/Httplib.h"
#include <atomic>

#ifdef FAULTY
static bool Stopping;
#else
static std::atomic<bool> Stopping;
#endif

int main() {
  Termination Signal;
  httplib::Server Server;
  Server.Post("/orders", [](const Request &, Response &Reply) {
    waitAtGate();
    Reply.status = Stopping ? 503 : 200;
  });
  std::thread Listener = listenOnLoopback(Server);

  Signal.wait();
  Stopping = true;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-non-atomic-flag]
  Server.stop();
  Listener.join();
}

// VERDICT: verified
