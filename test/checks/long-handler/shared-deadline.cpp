// RUN: %check_shutdown %s
// RUN: %check_shutdown %s -- -std=c++20
// Two waits under one deadline take its time once.

#include "../Inputs/serve.h"

int main() {
  std::mutex Lock;
  std::condition_variable Changed;
  httplib::Server Server;
  Server.Get("/both", [&](const httplib::Request &, httplib::Response &) {
    auto Deadline = std::chrono::steady_clock::now() + 8s;
    std::unique_lock<std::mutex> Guard(Lock);
    Changed.wait_until(Guard, Deadline);
    for (int Try = 0; Try < 3; ++Try)
      Changed.wait_until(Guard, Deadline);
  });
  Server.Get("/poll", [](const httplib::Request &, httplib::Response &) {
    auto Deadline = std::chrono::steady_clock::now() + 5s;
    for (int Try = 0; Try < 100 && std::chrono::steady_clock::now() < Deadline;
         ++Try)
      std::this_thread::sleep_for(1s);
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
