// RUN: %check_shutdown %s
//
// The worker goes on while a session is open, so its flag closes no queue.
// VERDICT: verified

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::deque<int> Replies;
static std::vector<int> Sessions;
static std::atomic<bool> Stopping{false};

static void work() {
  for (;;) {
    std::lock_guard<std::mutex> Guard(Lock);
    if (Stopping && Sessions.empty())
      return;
    while (!Replies.empty())
      Replies.pop_front();
  }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    Sessions.push_back(1);
    Replies.push_back(1);
    Sessions.pop_back();
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Stopping = true;
  Server.stop();
  Listener.join();
  Worker.join();
}
