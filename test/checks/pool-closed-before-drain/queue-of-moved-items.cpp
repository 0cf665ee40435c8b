// RUN: %check_shutdown %s -- -std=c++20
//
// To move an item out of a queue does not move the queue.

#include "../Inputs/serve.h"

struct Renderer {
  void work(std::stop_token Stop) {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (Changed.wait(Lock, Stop, [&] { return !Images.empty(); })) {
      std::string Image = std::move(Images.front());
      Images.pop_front();
    }
  }

  std::mutex Mutex;
  std::condition_variable_any Changed;
  std::jthread Worker{[this](std::stop_token Stop) { work(Stop); }};
  std::deque<std::string> Images;
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
};

int main() {
  Renderer Background;
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Lock(Background.Mutex);
    Background.Images.push_back("a");
    Background.Changed.notify_one();
  });
  serveUntilSigterm(Server);
}
