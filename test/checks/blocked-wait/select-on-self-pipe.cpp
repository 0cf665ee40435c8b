// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A pipe that is only in the set of `select`, and is never read, ends its loop.
// VERDICT: verified

#include "../Inputs/sockets.h"

static int Pipe[2];
static std::atomic<bool> Ticking{true};

int main() {
  pipe(Pipe);
  std::signal(SIGTERM, [](int) { write(Pipe[1], "", 1); });
  std::thread Ticker([] {
    while (Ticking)
      usleep(1000);
  });
  int Listener = socket(AF_INET, SOCK_STREAM, 0);
  for (;;) {
    fd_set Ready;
    FD_ZERO(&Ready);
    FD_SET(Listener, &Ready);
    FD_SET(Pipe[0], &Ready);
    if (select(FD_SETSIZE, &Ready, nullptr, nullptr, nullptr) < 0)
      continue;
    if (FD_ISSET(Pipe[0], &Ready))
      break;
    close(accept(Listener, nullptr, nullptr));
  }
#ifdef REPAIRED
  Ticking = false;
#endif
  Ticker.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-blocked-wait]
}
