// RUN: %check_shutdown %s
//
// The worker leaves its jobs behind. The sessions that it prunes in the course
// of a job are a table, and no work that is waiting.

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::condition_variable Changed;
static std::deque<int> Jobs;
static std::deque<int> Sessions;
static bool Stopping = false;

static void work() {
  std::unique_lock<std::mutex> Guard(Lock);
  while (!Stopping) {
    // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} while 'Jobs' can still hold
    if (Jobs.empty()) {
      Changed.wait(Guard);
      continue;
    }
    int Newest = Jobs.front();
    Jobs.pop_front();
    while (!Sessions.empty() && Sessions.front() < Newest)
      Sessions.pop_front();
  }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    Sessions.push_back(std::rand());
    Jobs.push_back(std::rand());
    Changed.notify_one();
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Stopping = true;
  }
  Changed.notify_one();
  Worker.join();
}
