// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#if __has_include(<absl/log/log.h>)
#include <absl/synchronization/mutex.h>
#else
#include <abseil-mutex.h>
#endif

static absl::Mutex Mutex;
static bool Draining = false;

int main() {
  Service Orders;
  Orders.start([](std::string) {
    Mutex.lock_shared();
    if (!Draining)
      std::puts("accepted");
    Mutex.unlock_shared();
  });
  Orders.awaitTermination();
  Mutex.lock();
#ifdef REPAIRED
  Draining = true;
  Mutex.unlock();
#else
  Mutex.unlock();
  Draining = true;
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-non-atomic-flag]
#endif
  Orders.drain();
}

// VERDICT: verified
