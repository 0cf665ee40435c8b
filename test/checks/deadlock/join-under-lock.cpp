// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The worker needs the lock to come out of its wait.

#include "../Inputs/sigterm.h"

class Flusher {
public:
  ~Flusher() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Stop = true;
    Changed.notify_all();
#ifdef REPAIRED
    Lock.unlock();
#endif
    Thread.join();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}'join' waits while 'Mutex' is locked{{.*}} [shutdown-deadlock]
  }

private:
  std::mutex Mutex;
  std::condition_variable Changed;
  bool Stop = false;
  std::thread Thread{[this] {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [this] { return Stop; });
  }};
};

int main() {
  Flusher Background;
  awaitSigterm();
}

// VERDICT: holds
