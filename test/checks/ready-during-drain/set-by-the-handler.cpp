// RUN: %check_shutdown %s
// The probe reads the flag that the signal handler sets.

#include <clients.h>

using namespace std::chrono_literals;

static std::atomic<bool> Terminating{false};

int main() {
  std::signal(SIGTERM, [](int) { Terminating = true; });
  httplib::Server Server;
  Server.Get("/readyz", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = Terminating ? 503 : 200;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  while (!Terminating)
    std::this_thread::sleep_for(100ms);
  std::this_thread::sleep_for(5s);
  Server.stop();
  Listener.join();
}

// VERDICT: verified
