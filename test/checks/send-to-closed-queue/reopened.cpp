// RUN: %check_shutdown %s
//
// The queue is opened again before the next send.

#include "../Inputs/sigterm.h"

class Spooler {
public:
  void start() {
    Stopping = false;
    Thread = std::thread([this] { run(); });
  }
  void add(int Item) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Items.push_back(Item);
    Wake.notify_one();
  }
  void stop() {
    {
      std::lock_guard<std::mutex> Lock(Mutex);
      Stopping = true;
    }
    Wake.notify_one();
    Thread.join();
  }

private:
  void run() {
    std::unique_lock<std::mutex> Lock(Mutex);
    for (;;) {
      Wake.wait(Lock, [this] { return Stopping || !Items.empty(); });
      if (Items.empty())
        return;
      std::printf("%d\n", Items.front());
      Items.pop_front();
    }
  }
  std::mutex Mutex;
  std::condition_variable Wake;
  std::deque<int> Items;
  bool Stopping = false;
  std::thread Thread;
};

int main() {
  Spooler S;
  S.start();
  S.add(1);
  awaitSigterm();
  S.stop();
  S.start();
  S.add(2);
  S.stop();
}

// VERDICT: holds
