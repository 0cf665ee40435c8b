// RUN: %check_shutdown %s
// A preStop hook calls an endpoint that withdraws readiness.

#include "../Inputs/serve.h"

int main() {
  std::atomic<bool> Ready{true};
  httplib::Server Server;
  Server.Get("/readyz", [&](const httplib::Request &, httplib::Response &Res) {
    Res.status = Ready ? 200 : 503;
  });
  Server.Get("/drain", [&](const httplib::Request &, httplib::Response &) {
    Ready = false;
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
