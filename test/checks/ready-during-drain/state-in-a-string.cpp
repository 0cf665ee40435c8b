// RUN: %check_shutdown %s
// The probe's state is no flag, but it does change before the drain.

#include "../Inputs/serve.h"

int main() {
  std::mutex Lock;
  std::string State = "serving";
  httplib::Server Server;
  Server.Get("/ready", [&](const httplib::Request &, httplib::Response &Res) {
    std::lock_guard<std::mutex> Guard(Lock);
    Res.status = State == "serving" ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Guard(Lock);
    State = "draining";
  }
  Server.stop();
  Listener.join();
}

// VERDICT: verified
