// RUN: %check_shutdown %s
//
// A readiness probe reads what main writes.

#include "../Inputs/sigterm.h"

struct Health {
  bool Ready = true;
};

int main() {
  Health State;
  httplib::Server Server;
  Server.Get("/readyz", [&](const httplib::Request &, httplib::Response &Out) {
    Out.status = State.Ready ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  State.Ready = false;
  // CHECK-MESSAGES: :[[@LINE-1]]:9: warning: 'Ready' is written here and read by a request handler with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
  sleep(5);
  Server.stop();
  Listener.join();
}

// CHECK-FIXES: std::atomic<bool> Ready
