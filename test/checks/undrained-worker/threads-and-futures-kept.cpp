// RUN: %check_shutdown %s
// Each request keeps its thread or its future, and main waits for them all.

#include "../Inputs/serve.h"
#include <future>

int main() {
  std::mutex Lock;
  std::vector<std::thread> Threads;
  std::vector<std::future<void>> Futures;
  httplib::Server Server;
  Server.Put("/job", [&](const httplib::Request &Req, httplib::Response &) {
    auto Job = [Text = Req.body] { std::puts(Text.c_str()); };
    std::lock_guard<std::mutex> Guard(Lock);
    Threads.emplace_back(Job);
    Futures.push_back(std::async(std::launch::async, Job));
  });
  serveUntilSigterm(Server);
  while (!Threads.empty()) {
    std::thread Last = std::move(Threads.back());
    Threads.pop_back();
    Last.join();
  }
}

// VERDICT: verified
