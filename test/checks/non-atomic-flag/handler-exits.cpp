// RUN: %check_shutdown %s
//
// The handler never returns, so the loop has no change to miss.

#include <libraries.h>

static int Output = 1;

int main() {
  std::signal(SIGINT, [](int) {
    close(Output);
    Output = -1;
    _exit(0);
  });
  while (Output != -1)
    write(Output, "y\n", 2);
}

// VERDICT: nothing to verify
