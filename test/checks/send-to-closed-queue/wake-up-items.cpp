// RUN: %check_shutdown %s shutdown-send-to-closed-queue
//
// stop() sends an empty item after the flag, only to wake the worker.

#include "../Inputs/serve.h"

class Printer {
public:
  void put(const char *Line) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Lines.push_back(Line);
    Filled.notify_one();
  }
  void stop() {
    Running = false;
    put(nullptr);
    Worker.join();
  }

private:
  void run() {
    for (;;) {
      std::unique_lock<std::mutex> Lock(Mutex);
      Filled.wait(Lock, [this] { return !Lines.empty(); });
      const char *Line = Lines.front();
      Lines.pop_front();
      if (!Running)
        break;
      std::puts(Line);
    }
  }

  std::mutex Mutex;
  std::condition_variable Filled;
  std::deque<const char *> Lines;
  std::atomic<bool> Running{true};
  std::thread Worker{[this] { run(); }};
};

int main() {
  Printer Out;
  Out.put("started");
  awaitSigterm();
  Out.stop();
}

// VERDICT: holds
