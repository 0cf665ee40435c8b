// RUN: %check_shutdown %s
//
// A lock that only keeps two callers of stop() apart is harmless.

#include "../Inputs/sigterm.h"

static std::mutex Stopping;
static std::mutex Counting;

int main() {
  std::atomic<bool> Stop{false};
  std::thread Ticker([&] {
    while (!Stop) {
      std::lock_guard<std::mutex> Lock(Counting);
      usleep(1000);
    }
  });
  awaitSigterm();
  std::lock_guard<std::mutex> Lock(Stopping);
  Stop = true;
  Ticker.join();
}

// VERDICT: holds
