// A worker that leaves when it is told to stop drops its backlog. One that
// leaves when the queue is empty finishes it.
//
// The requests are answered at once, so only the drill's check sees the loss.
//
// DEFINE: %{run} = %orders --idle 0 --clients 9 --log %t.log \
// DEFINE:   --check 'grep "finished $ACKNOWLEDGED jobs" "%t.log"' \
// DEFINE:   -- %gate 'signalled said=queued*10 held=1 sigterm settled release'
// RUN: %compile %s %httplib -DFAULTY -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s %httplib -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: finished 1 jobs
// FAULTY: failed: the check says that acknowledged work was lost
// REPAIRED: server exited with status 0
// REPAIRED-NEXT: check exited with status 0 for 10 acknowledged requests

#include "Inputs/Httplib.h"
#include <condition_variable>
#include <deque>
#include <mutex>

int main() {
  Termination Signal;
  std::mutex Mutex;
  std::condition_variable Changed;
  std::deque<std::string> Jobs;
  bool Stopping = false;
  int Finished = 0;

  std::thread Worker([&] {
    while (true) {
      std::unique_lock Lock(Mutex);
      Changed.wait(Lock, [&] { return Stopping || !Jobs.empty(); });
#ifdef FAULTY
      // CHECK-MESSAGES-FAULTY: :[[@LINE+1]]:{{.*}} [shutdown-undrained-worker]
      if (Stopping)
        return;
#else
      if (Jobs.empty())
        return;
#endif
      Jobs.pop_front();
      Lock.unlock();
      waitAtGate();
      ++Finished;
    }
  });

  httplib::Server Server;
  Server.Post("/orders", [&](const Request &Order, Response &Reply) {
    std::lock_guard Lock(Mutex);
    Jobs.push_back(Order.get_header_value("Idempotency-Key"));
    Changed.notify_one();
    say("queued");
    Reply.status = 202;
  });
  std::thread Listener = listenOnLoopback(Server);

  Signal.wait();
  Server.stop();
  Listener.join();
  {
    std::lock_guard Lock(Mutex);
    Stopping = true;
  }
  Changed.notify_one();
  Worker.join();
  say("finished " + std::to_string(Finished) + " jobs");
}

// VERDICT: verified
