// RUN: %check_shutdown %s
//
// The queue's stage is the later member, so it is closed while the server's
// handlers still send.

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

struct Stage {
  ~Stage() {
    Box.close();
    Printer.join();
  }
  Mailbox Box;
  std::thread Printer{printAll, std::ref(Box)};
};

struct Web {
  ~Web() {
    Server.stop();
    Listener.join();
  }
  httplib::Server Server;
  std::thread Listener;
};

struct App {
  Web Front;
  Stage Orders;
  // CHECK-MESSAGES: :[[@LINE-1]]:9: warning: 'Orders' is destroyed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
};

int main() {
  App A;
  A.Front.Server.Put("/", [&](const httplib::Request &, httplib::Response &) {
    A.Orders.Box.put(1);
  });
  A.Front.Listener =
      std::thread([&] { A.Front.Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
}
