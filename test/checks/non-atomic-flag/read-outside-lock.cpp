// RUN: %check_shutdown %s
//
// The loop's condition is read before the lock is taken.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Wake;
static bool Stop = false;

static void flushEverySecond() {
  while (!Stop) {
    std::unique_lock<std::mutex> Lock(Mutex);
    Wake.wait_for(Lock, std::chrono::seconds(1));
    Lock.unlock();
    std::fflush(stdout);
  }
}

int main() {
  std::thread Flusher(flushEverySecond);
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'Stop' is written here and read by another thread with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
  }
  Wake.notify_all();
  Flusher.join();
}
