// RUN: %check_shutdown %s
// Readiness is one value of an enumeration, which changes before the drain.

#include "../Inputs/serve.h"

enum class Phase { Starting, Serving, Draining };

int main() {
  std::atomic<Phase> Now{Phase::Starting};
  httplib::Server Server;
  Server.Get("/ready", [&](const httplib::Request &, httplib::Response &Res) {
    Res.status = Now == Phase::Serving ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  Now = Phase::Serving;
  awaitSigterm();
  Now = Phase::Draining;
  std::this_thread::sleep_for(5s);
  Server.stop();
  Listener.join();
}

// VERDICT: verified
