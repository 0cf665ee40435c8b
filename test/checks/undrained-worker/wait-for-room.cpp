// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A sender that waits for room in a bounded queue does not wait for the worker.
// VERDICT: holds

#include "../Inputs/sigterm.h"

static std::mutex Lock;
static std::condition_variable Changed;
static std::deque<int> Jobs;
static bool Closed = false;

static void work() {
  for (;;) {
    std::unique_lock<std::mutex> Guard(Lock);
    Changed.wait(Guard, [] { return Closed || !Jobs.empty(); });
#ifdef REPAIRED
    if (Jobs.empty())
#else
    if (Closed)
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
#endif
      return;
    Jobs.pop_front();
    Changed.notify_all();
  }
}

int main() {
  std::atomic<bool> Stopping{false};
  std::thread Worker(work);
  std::thread Sender([&] {
    while (!Stopping) {
      std::unique_lock<std::mutex> Guard(Lock);
      Changed.wait(Guard, [] { return Jobs.size() < 8; });
      Jobs.push_back(1);
      Changed.notify_all();
    }
  });
  awaitSigterm();
  Stopping = true;
  Sender.join();
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Closed = true;
  }
  Changed.notify_all();
  Worker.join();
}
