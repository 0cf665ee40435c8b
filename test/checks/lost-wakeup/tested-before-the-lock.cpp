// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The stop can come between the loop's test and the lock.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static std::atomic<bool> Stop{false};

int main() {
  std::thread Waiter([] {
    while (!Stop) {
      std::unique_lock<std::mutex> Lock(Mutex);
#ifdef REPAIRED
      if (Stop)
        return;
#endif
      Changed.wait(Lock);
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}'Stop' is not tested under the lock of this wait{{.*}} [shutdown-lost-wakeup]
    }
  });
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
  }
  Changed.notify_all();
  Waiter.join();
}

// VERDICT: holds
