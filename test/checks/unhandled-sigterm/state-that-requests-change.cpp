// RUN: %check_shutdown %s
//
// Requests can set the state either way, but the test of it waits for none.

#include <libraries.h>

static volatile std::sig_atomic_t Stopping = 0;
static std::atomic<bool> Paused{false};

int main() {
  std::signal(SIGTERM, [](int) { Stopping = 1; });
  httplib::Server Server;
  Server.Get("/pause", [](const httplib::Request &, httplib::Response &) {
    Paused = true;
  });
  Server.Get("/resume", [](const httplib::Request &, httplib::Response &) {
    Paused = false;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  for (;;) {
    if (!Paused)
      std::puts("tick");
    if (Stopping)
      break;
    std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  Server.stop();
  Listener.join();
}

// VERDICT: verified
