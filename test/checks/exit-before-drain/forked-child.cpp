// RUN: %check_shutdown %s
//
// The exits belong to a parent that never serves, and to a child that failed to
// exec.

#include "../Inputs/sigterm-flag.h"

int main() {
  if (fork() > 0)
    std::exit(0);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    if (fork() == 0) {
      execl("/bin/true", "true", nullptr);
      _exit(127);
    }
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
  if (fork() == 0)
    _exit(0);
}

// VERDICT: verified
