// RUN: %check_shutdown %s
// The answer comes from a file, which a preStop hook may create.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/readyz", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = access("/run/draining", F_OK) == 0 ? 503 : 200;
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
