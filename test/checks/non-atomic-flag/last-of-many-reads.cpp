// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Each call of a helper is judged, however many came before it.

#include "../Inputs/sigterm.h"

#define TEN(X) X X X X X X X X X X

static bool Stop;
static std::mutex Mutex;

static bool isStopping() { return Stop; }

static bool rest() {
  usleep(1000);
  std::lock_guard<std::mutex> Lock(Mutex);
  return isStopping();
}

static void work() {
  for (;;) {
    TEN(if (rest()) return;)
#ifndef REPAIRED
    if (isStopping())
      return;
#endif
  }
}

int main() {
  std::thread Worker(work);
  awaitSigterm();
  Mutex.lock();
  Stop = true;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-non-atomic-flag]
  Mutex.unlock();
  Worker.join();
}

// VERDICT: holds
