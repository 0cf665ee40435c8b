// RUN: %check_shutdown %s
//
// An exit on a failed system call is not the way in which the shutdown ends.
// VERDICT: verified

#include "../Inputs/sigterm.h"

static void removePidFile() {
  if (unlink("/run/shop.pid") < 0)
    exit(1);
}

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {});
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  removePidFile();
  Server.stop();
  Listener.join();
}
