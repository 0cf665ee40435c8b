// RUN: %check_shutdown %s
//
// A middleware refuses requests by a plain flag.

#include "../Inputs/sigterm-flag.h"

static bool Draining;

int main() {
  using Verdict = httplib::Server::HandlerResponse;
  httplib::Server Server;
  Server.set_pre_routing_handler(
      [](const httplib::Request &, httplib::Response &Out) {
        if (!Draining)
          return Verdict::Unhandled;
        Out.status = 503;
        return Verdict::Handled;
      });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Draining = true;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'Draining' is written here and read by a request handler with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
  Server.stop();
  Listener.join();
}
