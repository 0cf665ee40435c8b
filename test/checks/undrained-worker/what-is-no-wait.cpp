// A join after a detach waits for nothing.
// RUN: %check_shutdown %s --suffix=UNWAITED -- -DDETACH -DJOIN
//
// Nor does a destructor that throws away what the worker has left it.
// RUN: %check_shutdown %s --suffix=UNWAITED -- -DDETACH
//
// RUN: %check_shutdown %s -- -DJOIN

#include "../Inputs/serve.h"

struct Results {
  ~Results() {
    while (!Done.empty())
      Done.pop_front();
  }
  std::deque<int> Done;
};

static Results Kept;
static std::mutex Mutex;
static std::condition_variable Wake;
static std::deque<int> Jobs;
static bool Closing = false;

static void work() {
  std::unique_lock<std::mutex> Lock(Mutex);
  for (;;) {
    Wake.wait(Lock, [] { return Closing || !Jobs.empty(); });
    if (Jobs.empty())
      return;
    Kept.Done.push_back(Jobs.front());
    Jobs.pop_front();
  }
}

int main() {
  std::vector<std::thread> Workers;
  for (int I = 0; I < 4; ++I)
    Workers.emplace_back(work);
  // CHECK-MESSAGES-UNWAITED: :[[@LINE-1]]:{{.*}} nothing waits for this thread{{.*}} [shutdown-undrained-worker]
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Jobs.push_back(1);
    Wake.notify_one();
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Closing = true;
  }
  Wake.notify_all();
#ifdef DETACH
  for (std::thread &Worker : Workers)
    Worker.detach();
#endif
#ifdef JOIN
  for (std::thread &Worker : Workers)
    if (Worker.joinable())
      Worker.join();
#endif
}

// VERDICT: verified
