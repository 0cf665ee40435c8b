// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Others borrow the instance, but its destructor runs at exit at the latest. The
// second part of the predicate is a test for work, and is not true when idle.

#include "../Inputs/serve.h"

struct Writer {
  static std::shared_ptr<Writer> get() {
    static auto Instance = std::make_shared<Writer>();
    return Instance;
  }
  void add() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Wanted = Wanted + 1;
    Changed.notify_one();
  }
  void run() {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (!Stop || Done != Wanted) {
      Changed.wait(Lock, [&] { return Stop || Done != Wanted; });
      Done = Wanted;
    }
  }
  ~Writer() {
    {
#ifdef REPAIRED
      std::lock_guard<std::mutex> Lock(Mutex);
#endif
      Stop = true;
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-lost-wakeup]
    }
    Changed.notify_all();
    Thread.join();
  }

  std::mutex Mutex;
  std::condition_variable Changed;
  std::atomic<bool> Stop{false};
  long Wanted = 0, Done = 0;
  std::thread Thread{[this] { run(); }};
};

int main() {
  httplib::Server Server;
  std::shared_ptr<Writer> Own = Writer::get();
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    Writer::get()->add();
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
