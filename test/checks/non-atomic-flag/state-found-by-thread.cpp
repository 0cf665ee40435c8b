// RUN: %check_shutdown %s
//
// A thread that sets a flag in the course of its work has not set it at the
// start, so to clear it is no request to stop.
// VERDICT: holds

#include "../Inputs/sigterm.h"

static bool Mapped = false;

int main() {
  std::thread Mapper([] {
    for (int Port = 0; Port < 8; ++Port)
      if (rand() > Port)
        Mapped = true;
  });
  std::thread Checker([] {
    if (!Mapped)
      std::thread([] { std::puts("no port"); }).join();
  });
  awaitSigterm();
  Mapped = false;
  Checker.join();
  Mapper.join();
}
