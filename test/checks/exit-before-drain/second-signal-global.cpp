// RUN: %check_shutdown %s 'shutdown-exit-before-drain'
//
// Other files can name the flag, but the handler both sets and tests it.

#include <libraries.h>

void loadPlugins();
std::atomic_flag Terminating = ATOMIC_FLAG_INIT;
static httplib::Server Server;

static void onSignal(int) {
  if (Terminating.test_and_set())
    _exit(1);
  Server.stop();
}

int main() {
  loadPlugins();
  std::signal(SIGTERM, onSignal);
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: unverified: no-handlers
