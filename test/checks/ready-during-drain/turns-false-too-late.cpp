// RUN: %check_shutdown %s

#include "../Inputs/serve.h"

int main() {
  std::atomic<bool> Ready{true};
  httplib::Server Server;
  Server.Get("/readyz", [&](const httplib::Request &, httplib::Response &Res) {
    Res.status = Ready ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  // CHECK-NOTES: :[[@LINE-1]]:10: warning: the drain begins while the service still says that it is ready, so traffic keeps coming; turn readiness false first [shutdown-ready-during-drain]
  // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
  // CHECK-NOTES: :[[@LINE-8]]:25: note: readiness is offered here
  // CHECK-NOTES: :[[@LINE+1]]:3: note: it turns false only here
  Ready = false;
  Listener.join();
}
