// RUN: %check_shutdown %s
// The pool joins its threads, but they leave as soon as the flag turns.

#include "../Inputs/serve.h"

class Pool {
public:
  explicit Pool(unsigned Size) {
    while (Size--)
      Threads.emplace_back(&Pool::work, this);
  }
  ~Pool() {
    Running = false;
    Changed.notify_all();
    for (std::thread &Thread : Threads)
      Thread.join();
  }
  template <class F> void submit(F &&Job) {
    std::scoped_lock Guard(Lock);
    Jobs.emplace_back(std::forward<F>(Job));
    Changed.notify_one();
  }

private:
  void work() {
    while (Running) {
      // CHECK-NOTES: :[[@LINE-1]]:12: warning: the worker stops here while 'Jobs' can still hold accepted work; stop only once it is empty [shutdown-undrained-worker]
      // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
      // CHECK-NOTES: :[[@LINE+29]]:1: note: 'Workers' is destroyed here
      // CHECK-NOTES: :[[@LINE-17]]:5: note: the worker is told to stop here
      // CHECK-NOTES: :[[@LINE-21]]:15: note: the thread starts here
      // CHECK-NOTES: :[[@LINE-12]]:10: note: work is accepted here
      std::unique_lock Guard(Lock);
      Changed.wait_for(Guard, 100ms);
      if (Jobs.empty())
        continue;
      auto Job = std::move(Jobs.front());
      Jobs.pop_front();
      Guard.unlock();
      Job();
    }
  }

  std::atomic<bool> Running{true};
  std::mutex Lock;
  std::condition_variable Changed;
  std::deque<std::function<void()>> Jobs;
  std::vector<std::thread> Threads;
};

int main() {
  Pool Workers(4);
  httplib::Server Server;
  Server.Put("/mail", [&](const httplib::Request &Req, httplib::Response &) {
    Workers.submit([Text = Req.body] { std::puts(Text.c_str()); });
  });
  serveUntilSigterm(Server);
}
