// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// An atomic flag needs no lock to be seen, but it needs one not to be missed.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static std::atomic<bool> Stop{false};

int main() {
  std::thread Waiter([] {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [] { return Stop.load(); });
  });
  awaitSigterm();
  Stop = true;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}'Stop' can change between a waiter's test and its wait{{.*}} [shutdown-lost-wakeup]
#ifdef REPAIRED
  // It is enough to have held the lock between the change and the notify.
  Mutex.lock();
  Mutex.unlock();
#endif
  Changed.notify_all();
  Waiter.join();
}

// VERDICT: holds
