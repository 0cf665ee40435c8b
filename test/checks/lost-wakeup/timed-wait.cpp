// RUN: %check_shutdown %s
//
// A wait with a timeout only ends later for a notify that it has missed.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static std::atomic<bool> Stop{false};

int main() {
  std::thread Waiter([] {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (!Stop)
      Changed.wait_for(Lock, std::chrono::seconds(1));
  });
  awaitSigterm();
  Stop = true;
  Changed.notify_all();
  Waiter.join();
}

// VERDICT: holds
