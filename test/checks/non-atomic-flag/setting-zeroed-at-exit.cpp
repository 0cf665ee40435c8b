// RUN: %check_shutdown %s
//
// A limit that the shutdown sets to zero is still data, and no stop flag.

#include "../Inputs/serve.h"

static long Limit;

int main() {
  Limit = std::atol(std::getenv("LIMIT"));
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    if (Limit == 0)
      Out.status = 204;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Limit = 0;
  Server.stop();
  Listener.join();
}

// VERDICT: verified
