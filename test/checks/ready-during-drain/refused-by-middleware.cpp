// RUN: %check_shutdown %s
// A middleware answers 503 for every route, the probe among them.

#include "../Inputs/serve.h"

int main() {
  using Verdict = httplib::Server::HandlerResponse;
  std::atomic<bool> Draining{false};
  httplib::Server Server;
  Server.set_pre_routing_handler(
      [&](const httplib::Request &, httplib::Response &Res) {
        if (!Draining)
          return Verdict::Unhandled;
        Res.status = 503;
        return Verdict::Handled;
      });
  Server.Get("/ready", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = 200;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Draining = true;
  std::this_thread::sleep_for(5s);
  Server.stop();
  Listener.join();
}

// VERDICT: verified
