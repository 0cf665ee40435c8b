// RUN: %check_shutdown %s
//
// The flag is set too late, but the loop's test has more alternatives than are
// followed.
// VERDICT: unverified: limit

#include "../Inputs/sigterm.h"

#define TEN(X) X X X X X X X X X X

static std::atomic<bool> Stop;

static bool isDone() { return TEN(access("done", F_OK) == 0 ||) Stop; }

int main() {
  std::thread Worker([] {
    while (!isDone())
      std::puts("working");
  });
  awaitSigterm();
  Worker.join();
  Stop = true;
}
