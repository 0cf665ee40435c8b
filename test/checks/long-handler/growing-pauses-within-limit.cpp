// RUN: %check_shutdown %s
//
// A cap, a last try with no pause, and a doubling that only some trips make.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/capped", [](const httplib::Request &, httplib::Response &) {
    auto Pause = 100ms;
    for (int Try = 0; Try < 10; ++Try) {
      std::this_thread::sleep_for(Pause);
      Pause = std::min(Pause * 2, 1000ms);
    }
  });
  Server.Get("/last", [](const httplib::Request &, httplib::Response &) {
    for (unsigned Try = 1, Pause = 1; Try <= 4; ++Try, Pause *= 2)
      if (Try != 4)
        sleep(Pause);
  });
  Server.Get("/some", [](const httplib::Request &, httplib::Response &) {
    unsigned Pause = 1;
    for (int Try = 0; Try < 5; ++Try) {
      sleep(Pause);
      if (Pause < 2)
        Pause *= 2;
    }
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
