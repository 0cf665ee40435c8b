// RUN: %check_shutdown %s 'shutdown-missing-idempotency-key'
//
// The handler waits for its job, although the shutdown may end that wait.

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::condition_variable Changed;
static std::deque<size_t> Jobs;
static bool Done, Stop;

int main() {
  std::thread Worker([] {
    std::unique_lock<std::mutex> Guard(Lock);
    while (!Stop || !Jobs.empty()) {
      if (Jobs.empty()) {
        Changed.wait(Guard);
        continue;
      }
      Jobs.pop_front();
      Done = true;
      Changed.notify_all();
    }
  });
  httplib::Server Server;
  Server.Post("/", [](const httplib::Request &In, httplib::Response &) {
    std::unique_lock<std::mutex> Guard(Lock);
    Jobs.push_back(In.body.size());
    while (!Done && !Stop)
      Changed.wait(Guard);
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Stop = true;
  }
  Changed.notify_all();
  Worker.join();
}

// VERDICT: verified
