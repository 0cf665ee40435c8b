// RUN: %check_shutdown %s -- -std=c++20
// This wait returns its predicate, so it is false only on an empty queue.

#include "../Inputs/serve.h"

int main() {
  std::mutex Lock;
  std::condition_variable_any Filled;
  std::deque<std::string> Jobs;
  std::jthread Worker([&](std::stop_token Stop) {
    std::unique_lock Guard(Lock);
    while (Filled.wait(Guard, Stop, [&] { return !Jobs.empty(); })) {
      std::puts(Jobs.front().c_str());
      Jobs.pop_front();
    }
  });
  httplib::Server Server;
  Server.Put("/job", [&](const httplib::Request &Req, httplib::Response &) {
    std::lock_guard Guard(Lock);
    Jobs.push_back(Req.body);
    Filled.notify_one();
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
