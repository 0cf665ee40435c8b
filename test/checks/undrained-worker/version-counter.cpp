// RUN: %check_shutdown %s
//
// The thread shows the newest text whenever its version has changed. That it
// may miss the last one is no backlog, and its count of ticks trails nothing.

#include "../Inputs/serve.h"

static std::atomic<unsigned> Version, Shown, Ticks;
static std::atomic<size_t> Length;
static std::atomic<bool> Stop;

int main() {
  std::thread Display([] {
    while (!Stop) {
      if (Shown != Version) {
        Shown = Version.load();
        std::printf("%zu\n", Length.load());
      }
      std::this_thread::sleep_for(1s);
      ++Ticks;
    }
  });
  httplib::Server Server;
  Server.Put("/", [](const httplib::Request &In, httplib::Response &) {
    Length = In.body.size();
    ++Version;
  });
  serveUntilSigterm(Server);
  Stop = true;
  Display.join();
}

// VERDICT: verified
