// Each worker is told to stop and then joined. The join of the one before does
// not order the write, and nor does a copy of its pointer that has gone.
// RUN: %check_shutdown %s --suffix=BEFORE
// RUN: %check_shutdown %s -- -DLOCKED

#include "../Inputs/sigterm.h"

struct Worker {
  ~Worker() { stop(); }
  bool isStopped() {
    std::lock_guard<std::mutex> Guard(Lock);
    return Stop;
  }
  void stop() {
    {
#ifdef LOCKED
      std::lock_guard<std::mutex> Guard(Lock);
#endif
      Stop = true;
      // CHECK-MESSAGES-BEFORE: :[[@LINE-1]]:{{.*}} [shutdown-non-atomic-flag]
    }
    if (Thread.joinable())
      Thread.join();
  }
  std::mutex Lock;
  bool Stop = false;
  std::thread Thread;
};

int main() {
  std::vector<std::shared_ptr<Worker>> Workers;
  for (int I = 0; I < 4; ++I) {
    auto Next = std::make_shared<Worker>();
    Workers.push_back(Next);
    Next->Thread = std::thread([Self = Next.get()] {
      while (!Self->isStopped())
        usleep(1000);
    });
  }
  awaitSigterm();
  for (auto &Next : Workers)
    Next->stop();
}

// VERDICT: holds
