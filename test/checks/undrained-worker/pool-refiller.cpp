// RUN: %check_shutdown %s
//
// Requests wake this thread, but it only tops up a pool, and accepts no work.

#include "../Inputs/serve.h"

struct Pool {
  std::mutex Mutex;
  std::condition_variable Changed;
  std::deque<int> Idle;
};

int main() {
  auto *Connections = new Pool;
  std::thread([Connections] {
    for (;;) {
      std::unique_lock<std::mutex> Lock(Connections->Mutex);
      while (Connections->Idle.size() >= 4)
        Connections->Changed.wait(Lock);
      Connections->Idle.push_back(1);
    }
  }).detach();
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Lock(Connections->Mutex);
    Connections->Idle.pop_front();
    Connections->Changed.notify_all();
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
