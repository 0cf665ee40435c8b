// RUN: %check_shutdown %s
//
// Either handler exits only if a signal has come before.

#include <libraries.h>

static std::atomic<bool> Stop{false};

int main() {
  std::signal(SIGINT, [](int) {
    if (Stop)
      _exit(0);
    Stop = true;
  });
  std::signal(SIGTERM, [](int) {
    if (Stop)
      _exit(0);
    Stop = true;
  });
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {});
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  while (!Stop)
    usleep(1000);
  Server.stop();
  Listener.join();
}

// VERDICT: verified
