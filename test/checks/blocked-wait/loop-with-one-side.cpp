// RUN: %check_shutdown %s
//
// The loop's test is known to go one way only, and is no wait on a condition.

#include "../Inputs/serve.h"

static void retry(int Times) {
  do
    usleep(10);
  while (Times > 5);
}

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {});
  serveUntilSigterm(Server);
  retry(1);
}

// VERDICT: verified
