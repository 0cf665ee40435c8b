// RUN: %check_shutdown %s
//
// The loop reloads with no stop signal too, so what a reload sets is no step of
// the shutdown.

#include "../Inputs/serve.h"

static bool Verbose;

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Reply) {
    if (Verbose)
      Reply.status = 200;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  for (bool Stop = false; !Stop;) {
    if (access("verbose", F_OK) == 0)
      Verbose = true;
    timespec Second{1, 0};
    if (sigtimedwait(&BlockedSignals, nullptr, &Second) == SIGTERM)
      Stop = true;
  }
  Server.stop();
  Listener.join();
}

// VERDICT: verified
