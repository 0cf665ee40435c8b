// RUN: %check_shutdown %s
// Large numbers in small units, alternatives, and exactly the limit.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/units", [](const httplib::Request &, httplib::Response &) {
    usleep(500000);
    Poco::Thread::sleep(2000);
    std::this_thread::sleep_for(std::chrono::microseconds(90000));
  });
  Server.Get("/either", [](const httplib::Request &Req, httplib::Response &) {
    if (Req.body.empty())
      std::this_thread::sleep_for(7s);
    else
      std::this_thread::sleep_for(8s);
  });
  Server.Get("/limit", [](const httplib::Request &, httplib::Response &) {
    for (int Left = 10; Left > 0; Left -= 2)
      std::this_thread::sleep_for(2s);
  });
  Server.Get("/once", [](const httplib::Request &, httplib::Response &) {
    for (int Try = 0; Try < 5; ++Try)
      if (access("/run/bank", F_OK) == 0) {
        std::this_thread::sleep_for(4s);
        break;
      }
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
