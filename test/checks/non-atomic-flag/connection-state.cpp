// RUN: %check_shutdown %s
//
// The shutdown resets a descriptor, and a state that the requests set both ways.
// Neither is a stop flag.

#include "../Inputs/serve.h"

static int Journal = -1;
static bool Dirty;

int main() {
  Journal = dup(STDOUT_FILENO);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    if (!Dirty && Journal >= 0)
      Dirty = true;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Dirty = false;
  Journal = -1;
  Server.stop();
  Listener.join();
}

// VERDICT: verified
