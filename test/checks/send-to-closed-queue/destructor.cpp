// RUN: %check_shutdown %s
//
// A destructor sends its last report after main has closed the queue.

#include "../Inputs/sigterm.h"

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

class Batch {
public:
  explicit Batch(Mailbox &Box) : Box(Box) {}
  void add(int Amount) { Sum += Amount; }
  ~Batch() { Box.put(Sum); }
  // CHECK-MESSAGES: :[[@LINE-1]]:18: warning: this can send to 'Box' after it is closed, and the refusal is ignored, so the item is lost; {{.*}} [shutdown-send-to-closed-queue]

private:
  Mailbox &Box;
  int Sum = 0;
};

int main() {
  Mailbox Box;
  std::thread Printer(printAll, std::ref(Box));
  Batch Totals(Box);
  Totals.add(1);
  awaitSigterm();
  Box.close();
  Printer.join();
}
