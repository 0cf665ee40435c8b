// RUN: %check_shutdown %s
//
// A handler that adds a connection before it borrows one is still a borrower,
// so the thread that closes idle ones has accepted no work.

#include "../Inputs/serve.h"

static std::mutex Mutex;
static std::deque<int> Idle;

static void add(int Connection) { Idle.push_back(Connection); }

static int borrow() {
  if (Idle.empty())
    add(std::getchar());
  int Connection = Idle.front();
  Idle.pop_front();
  return Connection;
}

int main() {
  std::thread([] {
    for (;;) {
      std::this_thread::sleep_for(std::chrono::seconds(10));
      std::lock_guard<std::mutex> Lock(Mutex);
      if (!Idle.empty())
        Idle.pop_front();
    }
  }).detach();
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Lock(Mutex);
    add(borrow());
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
