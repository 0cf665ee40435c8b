// RUN: %check_shutdown %s
// Liveness must stay true, and a 503 for overload is no readiness signal.

#include "../Inputs/serve.h"

int main() {
  std::atomic<int> Busy{0};
  httplib::Server Server;
  Server.Get("/healthz", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = 200;
  });
  Server.Get("/load", [&](const httplib::Request &, httplib::Response &Res) {
    Res.status = Busy > 100 ? 503 : 200;
  });
  Server.Get("/work", [&](const httplib::Request &, httplib::Response &Res) {
    if (Busy > 100) {
      Res.status = 503;
      return;
    }
    ++Busy;
    std::this_thread::sleep_for(1s);
    --Busy;
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
