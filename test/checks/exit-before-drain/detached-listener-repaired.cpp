// RUN: %check_shutdown %s
//
// The thread in listen() is joined.

#include "../Inputs/sigterm-flag.h"

static httplib::Server Server;

int main() {
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread Listener([] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
}

// VERDICT: verified
