// RUN: %check_shutdown %s
//
// A function with no body in view may be what notifies: a doubt, and no finding.

#include "../Inputs/sigterm.h"

std::mutex Mutex;
std::condition_variable Changed;
bool Stop = false;
void wakeAll();

int main() {
  std::thread Waiter([] {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [] { return Stop; });
  });
  awaitSigterm();
  wakeAll();
  Waiter.join();
}

// VERDICT: unverified: undefined-call
