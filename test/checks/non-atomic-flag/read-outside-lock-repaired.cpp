// RUN: %check_shutdown %s
//
// The lock is held at every read, and released only around the work.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Wake;
static bool Stop = false;

static void flushEverySecond() {
  std::unique_lock<std::mutex> Lock(Mutex);
  while (!Stop) {
    Wake.wait_for(Lock, std::chrono::seconds(1));
    Lock.unlock();
    std::fflush(stdout);
    Lock.lock();
  }
}

int main() {
  std::thread Flusher(flushEverySecond);
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
  }
  Wake.notify_all();
  Flusher.join();
}

// VERDICT: holds
