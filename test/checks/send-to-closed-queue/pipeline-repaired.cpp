// RUN: %check_shutdown %s
//
// Each stage is closed when the one before it is done.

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
  Mailbox Raw, Parsed;
  std::thread Printer(printAll, std::ref(Parsed));
  std::thread Parser([&] {
    for (int Item; Raw.take(Item);)
      Parsed.put(Item * 2);
  });
  Raw.put(1);
  awaitSigterm();
  Raw.close();
  Parser.join();
  Parsed.close();
  Printer.join();
}

// VERDICT: holds
