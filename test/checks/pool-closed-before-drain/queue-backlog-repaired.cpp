// RUN: %check_shutdown %s
//
// The worker is joined before the connection closes.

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
  pqxx::connection Link("dbname=shop");
  Mailbox Box;
  std::thread Writer([&] {
    for (int Item; Box.take(Item);)
      pqxx::work(Link).exec("INSERT INTO item VALUES (1)");
  });
  Box.put(1);
  awaitSigterm();
  Box.close();
  Writer.join();
  Link.close();
}

// VERDICT: holds
