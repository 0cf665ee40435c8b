// RUN: %check_shutdown %s
//
// The compiler's atomic built-ins make a plain int safe.

#include "../Inputs/sigterm.h"

static int Stop;

int main() {
  std::thread Worker([] {
    while (!__atomic_load_n(&Stop, __ATOMIC_ACQUIRE))
      usleep(1000);
  });
  awaitSigterm();
  __atomic_store_n(&Stop, 1, __ATOMIC_RELEASE);
  Worker.join();
}

// VERDICT: holds
