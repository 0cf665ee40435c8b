// RUN: %check_shutdown %s shutdown-non-atomic-flag
//
// Requests begin and end a round, and a helper's loop looks at a mode. Both
// race, but neither stops the service.

#include "../Inputs/serve.h"

static bool InRound, Terse;

static void print(const std::string &Text) {
  for (char Next : Text) {
    if (Terse)
      break;
    std::putchar(Next);
  }
}

int main() {
  httplib::Server Server;
  Server.Put("/begin", [](const httplib::Request &, httplib::Response &) {
    InRound = true;
    std::thread([] {
      while (InRound) {
        print("tick");
        sleep(1);
      }
    }).detach();
  });
  Server.Put("/end", [](const httplib::Request &, httplib::Response &) {
    InRound = false;
    Terse = true;
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
