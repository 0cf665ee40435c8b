// RUN: %check_shutdown %s
//
// Both of these race, but neither a cursor nor a reply that its reader takes
// back stops anything.

#include "../Inputs/serve.h"

static int Written;
static int Handled;

int main() {
  std::thread Helper([] {
    for (int Round = 0; Round < 100; ++Round) {
      Written += std::printf("round\n");
      Handled = 1;
    }
  });
  for (int Round = 0; Round < 100; ++Round)
    while (true)
      if (Handled == 1) {
        Handled = 0;
        break;
      }
  while (Written < 600)
    usleep(1000);
  Helper.join();
}

// VERDICT: nothing to verify
