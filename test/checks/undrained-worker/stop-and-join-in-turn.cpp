// Each worker is told to stop and then joined. The join of the one before is no
// wait for this one's queue.
// RUN: %check_shutdown %s --suffix=LOSSY
// RUN: %check_shutdown %s -- -DFLUSH

#include "../Inputs/serve.h"

struct Worker {
  bool take() {
    std::lock_guard<std::mutex> Guard(Lock);
    if (Jobs.empty())
      return false;
    Jobs.pop_front();
    return true;
  }
  bool isIdle() {
    std::lock_guard<std::mutex> Guard(Lock);
    return Jobs.empty();
  }
  void run() {
    while (!Stop)
      // CHECK-MESSAGES-LOSSY: :[[@LINE-1]]:{{.*}} while 'Jobs' can still hold
      if (!take())
        usleep(1000);
  }
  std::mutex Lock;
  std::deque<int> Jobs;
  std::atomic<bool> Stop{false};
  std::thread Thread{[this] { run(); }};
};

int main() {
  std::vector<std::unique_ptr<Worker>> Workers;
  for (int I = 0; I < 4; ++I)
    Workers.push_back(std::make_unique<Worker>());
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &In, httplib::Response &) {
    Worker &Chosen = *Workers[In.body.size() % 4];
    std::lock_guard<std::mutex> Guard(Chosen.Lock);
    Chosen.Jobs.push_back(1);
  });
  serveUntilSigterm(Server);
  for (auto &Next : Workers) {
#ifdef FLUSH
    while (!Next->isIdle())
      usleep(1000);
#endif
    Next->Stop = true;
    Next->Thread.join();
  }
}

// VERDICT: verified
