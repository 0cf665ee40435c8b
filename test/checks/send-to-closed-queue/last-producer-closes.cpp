// RUN: %check_shutdown %s
//
// The last of several producers to finish closes the queue.

#include <libraries.h>

class Mailbox {
public:
  bool put(int Item) {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (Closed)
      return false;
    Items.push_back(Item);
    Changed.notify_one();
    return true;
  }
  bool take(int &Item) {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [this] { return Closed || !Items.empty(); });
    if (Items.empty())
      return false;
    Item = Items.front();
    Items.pop_front();
    return true;
  }
  void close() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Closed = true;
    Changed.notify_all();
  }

private:
  std::mutex Mutex;
  std::condition_variable Changed;
  std::deque<int> Items;
  bool Closed = false;
};

static void printAll(Mailbox &Box) {
  for (int Item; Box.take(Item);)
    std::printf("%d\n", Item);
}

int main() {
  Mailbox Box;
  std::atomic<int> Left{3};
  std::vector<std::thread> Producers;
  for (int I = 0; I < 3; ++I)
    Producers.emplace_back([&, I] {
      Box.put(I);
      if (--Left == 0)
        Box.close();
    });
  printAll(Box);
  for (auto &Producer : Producers)
    Producer.join();
}

// VERDICT: nothing to verify
