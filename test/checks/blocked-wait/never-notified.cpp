// RUN: %check_shutdown %s
//
// The predicate comes true, and nobody wakes the waiter to see it. The notes show
// both sides.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static bool Stop = false;

int main() {
  std::thread Waiter([] {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [] { return Stop; });
  });
  awaitSigterm();
  Mutex.lock();
  Stop = true;
  Mutex.unlock();
  Waiter.join();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}never notified of the stop{{.*}} [shutdown-blocked-wait]
  // CHECK-NOTES: note: SIGTERM arrives here
  // CHECK-NOTES: :[[@LINE-11]]:{{[0-9]+}}: note: the thread starts here
  // CHECK-NOTES: :[[@LINE-10]]:{{[0-9]+}}: note: it waits here
  // CHECK-NOTES: :[[@LINE-7]]:{{[0-9]+}}: note: this makes the condition true, but wakes nobody
}
