// RUN: %check_shutdown %s
//
// No request takes both branches.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &Req, httplib::Response &) {
    bool Before = Req.body.empty();
    if (Before)
      sleep(6);
    std::puts("working");
    if (!Before)
      sleep(6);
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
