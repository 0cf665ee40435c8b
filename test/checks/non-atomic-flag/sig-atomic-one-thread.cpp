// RUN: %check_shutdown %s
//
// Only main reads the sig_atomic_t, and it passes the news on through an
// atomic.

#include <libraries.h>

static volatile std::sig_atomic_t Signalled = 0;
static std::atomic<bool> Done{false};

static void onTerm(int) { Signalled = 1; }

int main() {
  std::signal(SIGTERM, onTerm);
  std::thread Worker([] {
    while (!Done)
      usleep(1000);
  });
  while (!Signalled)
    pause();
  Done = true;
  Worker.join();
}

// VERDICT: holds
