// RUN: %check_shutdown %s
//
// What the first SIGTERM does is named ahead of what only a second one does.

#include <libraries.h>

static std::atomic<bool> Terminating{false};
static httplib::Server Server;

static void onSignal(int) {
  if (Terminating.exchange(true)) {
    std::puts("twice");
    _exit(1);
  }
  std::puts("stopping");
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-unsafe-signal-handler]
  Server.stop();
}

int main() {
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
  Server.listen("127.0.0.1", 8080);
}
