// RUN: %check_shutdown %s
//
// The handler's flag ends no loop itself, but the shutdown begins with it.

#include <libraries.h>

static bool WantsQuit;

int main() {
  std::signal(SIGTERM, [](int) {
    WantsQuit = true;
    // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-non-atomic-flag]
  });
  static bool Running = true;
  while (Running) {
    usleep(1000);
    if (WantsQuit)
      Running = false;
  }
}
