// RUN: %check_shutdown %s
//
// Timers that are not yet due are no backlog, whatever type holds their time.

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::deque<std::chrono::milliseconds> Timers;
static std::atomic<bool> Stop;

static std::chrono::milliseconds now() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

int main() {
  std::thread Ticker([] {
    while (!Stop) {
      std::this_thread::sleep_for(100ms);
      std::lock_guard<std::mutex> Guard(Lock);
      if (!Timers.empty() && Timers.front() <= now())
        Timers.pop_front();
    }
  });
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    Timers.push_back(now() + 30s);
  });
  serveUntilSigterm(Server);
  Stop = true;
  Ticker.join();
}

// VERDICT: verified
