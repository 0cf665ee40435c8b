// RUN: %check_shutdown %s
// A ticker and a janitor hold no accepted work, so nobody need wait for them.

#include "../Inputs/serve.h"

static std::atomic<long> Hits{0};
static std::mutex Lock;
static auto &Recent = *new std::deque<std::string>;

int main() {
  std::thread([] {
    for (;;) {
      std::this_thread::sleep_for(10s);
      std::printf("%ld hits\n", Hits.load());
    }
  }).detach();
  std::thread([] {
    for (;;) {
      std::this_thread::sleep_for(60s);
      std::lock_guard<std::mutex> Guard(Lock);
      while (Recent.size() > 100)
        Recent.pop_front();
    }
  }).detach();
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &Req, httplib::Response &) {
    ++Hits;
    std::lock_guard<std::mutex> Guard(Lock);
    Recent.push_back(Req.path);
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
