// RUN: %check_shutdown %s
//
// A racy switch for logging stops nothing, and is not for this check.

#include "../Inputs/sigterm.h"

static bool Verbose = false;
static std::atomic<bool> Stop{false};

int main() {
  std::thread Worker([] {
    while (!Stop) {
      if (Verbose)
        std::puts("tick");
      usleep(1000);
    }
  });
  if (std::getenv("VERBOSE"))
    Verbose = true;
  awaitSigterm();
  Stop = true;
  Worker.join();
}

// VERDICT: holds
