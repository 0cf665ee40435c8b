// RUN: %check_shutdown %s
//
// A last item is sent after the close, by the thread that closed.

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
  Box.put(1);
  awaitSigterm();
  Box.close();
  Box.put(0);
  // CHECK-MESSAGES: :[[@LINE-1]]:7: warning: this can send to 'Box' after it is closed, and the refusal is ignored, so the item is lost; send before it is closed [shutdown-send-to-closed-queue]
  // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
  // CHECK-NOTES: :[[@LINE-4]]:7: note: 'Mailbox::close' is called here
  // CHECK-NOTES: :[[@LINE-26]]:5: note: it is closed here
  // CHECK-NOTES: :[[@LINE-5]]:7: note: 'Mailbox::put' is called here
  Printer.join();
}
