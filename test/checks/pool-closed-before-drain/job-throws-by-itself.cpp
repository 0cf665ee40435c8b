// RUN: %check_shutdown %s
//
// A job that throws does not do so because its pool was told to finish.
// VERDICT: holds

#include "../Inputs/sigterm.h"
#include <stdexcept>

class Pool {
public:
  ~Pool() {
    {
      std::lock_guard<std::mutex> Guard(Lock);
      Closed = true;
    }
    Filled.notify_all();
    Worker.join();
  }

  void post(std::function<void()> Job) {
    std::lock_guard<std::mutex> Guard(Lock);
    Jobs.push_back(std::move(Job));
    Filled.notify_one();
  }

private:
  void work() {
    for (;;) {
      std::unique_lock<std::mutex> Guard(Lock);
      Filled.wait(Guard, [this] { return Closed || !Jobs.empty(); });
      if (Closed && Jobs.empty())
        return;
      std::function<void()> Job = std::move(Jobs.front());
      Jobs.pop_front();
      try {
        Job();
      } catch (const std::exception &) {
      }
    }
  }

  std::mutex Lock;
  std::condition_variable Filled;
  std::deque<std::function<void()>> Jobs;
  bool Closed = false;
  std::thread Worker{[this] { work(); }};
};

int main() {
  Pool Workers;
  Workers.post([] { throw std::runtime_error("no such order"); });
  awaitSigterm();
}
