// RUN: %check_shutdown %s --suffix=FAULTY -- -std=c++20
// RUN: %check_shutdown %s -- -std=c++20 -DREPAIRED
//
// A token ends a wait that is given it, and a stop callback may do the notifying.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable_any Changed;
static bool Stale = false;

int main() {
  std::jthread Reloader([](std::stop_token Stop) {
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-blocked-wait]
    std::unique_lock<std::mutex> Lock(Mutex);
    while (!Stop.stop_requested()) {
#ifdef REPAIRED
      Changed.wait(Lock, Stop, [] { return Stale; });
#else
      Changed.wait(Lock, [] { return Stale; });
#endif
      Stale = false;
    }
  });
  awaitSigterm();
}

// VERDICT: holds
