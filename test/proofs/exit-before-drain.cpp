// cpp-httplib: stop() returns at once, so an exit after it cuts every reply.
// listen() is the call that waits for them.
//
// DEFINE: %{run} = %orders --idle 0 --clients 10 -- %gate \
// DEFINE:   'admit=1 signalled held=10 sigterm settled release'
// RUN: %compile %s %httplib -DFAULTY -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s %httplib -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: cut 10
// REPAIRED-COUNT-11: released
// REPAIRED-NEXT: stopped
// REPAIRED: answered 10
// REPAIRED: server exited with status 0
// REPAIRED-NEXT: passed:

#include "Inputs/Httplib.h"
#include <cstdlib>

int main() {
  Termination Signal;
  httplib::Server Server;
  Server.Post("/orders", [](const Request &, Response &) { waitAtGate(); });
  std::thread Listener = listenOnLoopback(Server);

  Signal.wait();
  Server.stop();
#ifndef FAULTY
  Listener.join();
#endif
  say("stopped");
  std::exit(0);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-exit-before-drain]
}

// VERDICT: verified
