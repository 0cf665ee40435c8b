// RUN: %check_shutdown %s
// Known gap: a timeout that is set on a client is not linked to its calls.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    httplib::Client Backend("127.0.0.1", 9000);
    Backend.set_read_timeout(60);
    Backend.Get("/report");
  });
  serveUntilSigterm(Server);
}

// FIXME: This is a fault of shutdown-long-handler.

// VERDICT: verified
