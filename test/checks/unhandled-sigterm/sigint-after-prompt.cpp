// RUN: %check_shutdown %s
//
// The program waits for an answer before it serves. Its handler still shows
// that it is meant to be stopped.

#include "../Inputs/sockets.h"
#include <libraries.h>

static volatile std::sig_atomic_t Stop;

int main() {
  std::signal(SIGINT, [](int) { Stop = 1; });
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-unhandled-sigterm]
  getchar();
  int Listener = openListener();
  while (!Stop) {
    pollfd Watch{Listener, POLLIN, 0};
    if (poll(&Watch, 1, 100) > 0)
      answer(accept(Listener, nullptr, nullptr));
  }
}
