// RUN: %check_shutdown %s
//
// A thread turns readiness on while probes already read it.

#include "../Inputs/sigterm.h"

static bool Warm = false;
static std::atomic<bool> Leaving{false};

int main() {
  httplib::Server Server;
  Server.Get("/readyz", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = Warm && !Leaving ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  std::thread Loader([] {
    sleep(3);
    Warm = true;
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'Warm' is written here and read by a request handler with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
  });
  awaitSigterm();
  Leaving = true;
  Server.stop();
  Listener.join();
  Loader.join();
}
