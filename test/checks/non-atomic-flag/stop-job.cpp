// RUN: %check_shutdown %s
//
// The flag is set by a job that runs on the worker itself.

#include <libraries.h>

class Actor {
public:
  ~Actor() {
    send([this] { Done = true; });
    Thread.join();
  }
  void send(std::function<void()> Job) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Jobs.push_back(std::move(Job));
    Wake.notify_one();
  }

private:
  std::function<void()> next() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Wake.wait(Lock, [this] { return !Jobs.empty(); });
    auto Job = std::move(Jobs.front());
    Jobs.pop_front();
    return Job;
  }

  std::mutex Mutex;
  std::condition_variable Wake;
  std::deque<std::function<void()>> Jobs;
  bool Done = false;
  std::thread Thread{[this] {
    while (!Done)
      next()();
  }};
};

int main() {
  Actor A;
  A.send([] { std::puts("hello"); });
}

// VERDICT: nothing to verify
