// RUN: %check_shutdown %s
//
// The plain flag is written before an atomic one, and read only after it.

#include "../Inputs/sigterm.h"

static std::atomic<bool> Stop{false};
static bool FlushFirst = false;

int main() {
  std::thread Worker([] {
    while (!Stop)
      usleep(1000);
    if (!FlushFirst)
      return;
    std::fflush(stdout);
  });
  awaitSigterm();
  FlushFirst = true;
  Stop = true;
  Worker.join();
}

// VERDICT: holds
