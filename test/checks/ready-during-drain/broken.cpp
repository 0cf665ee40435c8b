// RUN: %check_shutdown %s --broken
// The statement that does not compile may be the one that withdraws readiness.

#include "../Inputs/serve.h"

int main() {
  std::atomic<bool> Ready{true};
  httplib::Server Server;
  Server.Get("/readyz", [&](const httplib::Request &, httplib::Response &Res) {
    Res.status = Ready ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Ready.stor(false);
  Server.stop();
  Listener.join();
}

// VERDICT: unverified: broken-code
