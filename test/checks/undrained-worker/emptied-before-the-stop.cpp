// RUN: %check_shutdown %s
// The worker would leave its backlog, but main waits until there is none.

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::condition_variable Changed;
static std::deque<std::string> Jobs;
static bool Quit = false;

static void work() {
  std::unique_lock<std::mutex> Guard(Lock);
  for (;;) {
    Changed.wait(Guard, [] { return Quit || !Jobs.empty(); });
    if (Quit)
      return;
    std::puts(Jobs.front().c_str());
    Jobs.pop_front();
    Changed.notify_all();
  }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Put("/job", [](const httplib::Request &Req, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    Jobs.push_back(Req.body);
    Changed.notify_all();
  });
  serveUntilSigterm(Server);
  {
    std::unique_lock<std::mutex> Guard(Lock);
    Changed.wait_for(Guard, 20s, [] { return Jobs.empty(); });
    Quit = true;
  }
  Changed.notify_all();
  Worker.join();
}

// VERDICT: verified
