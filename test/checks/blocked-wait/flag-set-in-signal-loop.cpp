// RUN: %check_shutdown %s
//
// What the loop around the signal's wait sets is set before the join below it.
// VERDICT: holds

#include "../Inputs/sigterm.h"

int main() {
  std::atomic<bool> Stopping{false};
  std::thread Worker([&] {
    while (!Stopping)
      usleep(1000);
  });
  while (!Stopping) {
    awaitSigterm();
    if (rand() > 7)
      continue;
    Stopping = true;
  }
  Worker.join();
}
