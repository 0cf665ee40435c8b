// RUN: %check_shutdown %s
// A probe that nobody answers fails, so closing its port withdraws readiness.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Admin;
  Admin.Get("/readyz", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = 200;
  });
  std::thread Listener([&] { Admin.listen("127.0.0.1", 8081); });
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Admin.stop();
  Listener.join();
  std::this_thread::sleep_for(5s);
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: unverified: no-handlers
