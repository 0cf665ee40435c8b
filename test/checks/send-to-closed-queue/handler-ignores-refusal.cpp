// RUN: %check_shutdown %s
//
// The queue closes while handlers still run, and they ignore its refusal.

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
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &Out) {
    Box.put(1);
    // CHECK-MESSAGES: :[[@LINE-1]]:9: warning: this can send to 'Box' after it is closed, and the refusal is ignored, so the item is lost; close it only when the senders are done, or act on the refusal [shutdown-send-to-closed-queue]
    // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
    // CHECK-NOTES: :[[@LINE+8]]:7: note: 'Mailbox::close' is called here
    // CHECK-NOTES: :[[@LINE-25]]:5: note: it is closed here
    // CHECK-NOTES: :[[@LINE-6]]:10: note: the handler is registered here
    // CHECK-NOTES: :[[@LINE-6]]:9: note: 'Mailbox::put' is called here
    Out.status = 202;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Box.close();
  Server.stop();
  Listener.join();
  Printer.join();
}
