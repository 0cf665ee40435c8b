// RUN: %check_shutdown %s --broken
// A duration or a count that does not compile is unknown.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    for (int Try = 0; Try < Undeclared; ++Try)
      std::this_thread::sleep_for(4s);
    std::this_thread::sleep_for(std::chrono::secs(30));
  });
  serveUntilSigterm(Server);
}

// VERDICT: unverified: broken-code
