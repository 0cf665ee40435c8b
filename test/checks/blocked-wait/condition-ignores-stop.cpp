// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The worker is notified, finds its predicate false, and waits again.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static bool Stale = false;
static std::atomic<bool> Stop{false};

int main() {
  std::thread Reloader([] {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (!Stop) {
#ifdef REPAIRED
      Changed.wait(Lock, [] { return Stale || Stop; });
#else
      Changed.wait(Lock, [] { return Stale; });
#endif
      Stale = false;
    }
  });
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
  }
  Changed.notify_all();
  Reloader.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}which the stop does not make true{{.*}} [shutdown-blocked-wait]
}

// VERDICT: holds
