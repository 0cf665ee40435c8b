// RUN: %check_shutdown %s
//
// A loop that has noticed the signal and serves on may still fail. That exit is
// no step of the shutdown.
// VERDICT: verified

#include "../Inputs/sockets.h"

static std::atomic<bool> Draining{false};
static std::atomic<int> Open{0};

int main() {
  std::signal(SIGTERM, [](int) { Draining = true; });
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {});
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  for (int Ticks = 0; Ticks < 100; usleep(1000)) {
    if (!getcwd(nullptr, 0))
      exit(1);
    if (Draining)
      Server.stop();
    Ticks += Draining;
  }
  Listener.join();
}
