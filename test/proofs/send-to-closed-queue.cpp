// A queue that closes before the drain loses the job of every request in
// flight, although each is answered 202.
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

// The first job is that of the request that found the server up.
// FAULTY: finished 1 jobs
// FAULTY: answered 10
// REPAIRED: finished 11 jobs
// REPAIRED: answered 10
// REPAIRED: server exited with status 0
// REPAIRED-NEXT: passed:

#include "Inputs/Httplib.h"
#include <set>

int main() {
  Termination Signal;
  std::set<std::string> Finished;
  httplib::ThreadPool Jobs(1);

  httplib::Server Server;
  Server.Post("/orders", [&](const Request &Order, Response &Reply) {
    std::string Key = Order.get_header_value("Idempotency-Key");
    waitAtGate();
    Jobs.enqueue([&Finished, Key] { Finished.insert(Key); });
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-send-to-closed-queue]
    Reply.status = 202;
  });
  std::thread Listener = listenOnLoopback(Server);

  Signal.wait();
  Server.stop();
#ifdef FAULTY
  Jobs.shutdown();
  Listener.join();
#else
  Listener.join();
  Jobs.shutdown();
#endif
  say("finished " + std::to_string(Finished.size()) + " jobs");
}

// VERDICT: verified
