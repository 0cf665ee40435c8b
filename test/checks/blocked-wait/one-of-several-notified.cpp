// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Four workers wait on one condition.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static bool Stop = false;

int main() {
  std::vector<std::thread> Workers;
  for (int I = 0; I < 4; ++I)
    Workers.emplace_back([] {
      std::unique_lock<std::mutex> Lock(Mutex);
      Changed.wait(Lock, [] { return Stop; });
    });
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
  }
#ifdef REPAIRED
  Changed.notify_all();
#else
  Changed.notify_one();
  // CHECK-FIXES-FAULTY: #else
  // CHECK-FIXES-FAULTY-NEXT: Changed.notify_all();
#endif
  for (std::thread &Worker : Workers)
    Worker.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}only one is woken{{.*}} [shutdown-blocked-wait]
}

// VERDICT: holds
