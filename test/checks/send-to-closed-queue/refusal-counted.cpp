// RUN: %check_shutdown %s
//
// The refusals are acted on in other ways: counted, kept for later, or done in
// place.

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

int main() {
  Mailbox Box;
  std::thread Printer(printAll, std::ref(Box));
  int Accepted = 0;
  bool All = true;
  std::thread Producer([&] {
    Accepted += Box.put(1);
    All &= Box.put(2);
    Box.put(3) || std::printf("3\n");
    for (int I = 4; Box.put(I);)
      ++I;
  });
  awaitSigterm();
  Box.close();
  Producer.join();
  Printer.join();
  std::printf("%d accepted\n", Accepted);
  return All ? 0 : 1;
}

// VERDICT: holds
