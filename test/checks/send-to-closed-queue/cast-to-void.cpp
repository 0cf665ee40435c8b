// RUN: %check_shutdown %s
//
// A cast to void drops the refusal all the same, behind an interface.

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

struct Sink {
  virtual ~Sink() = default;
  virtual void emit(int Event) = 0;
};

struct QueuedSink : Sink {
  void emit(int Event) override { (void)Box.put(Event); }
  // CHECK-MESSAGES: :[[@LINE-1]]:45: warning: this can send to 'Box' after it is closed, and the refusal is ignored, so the item is lost; {{.*}} [shutdown-send-to-closed-queue]
  Mailbox Box;
};

int main() {
  QueuedSink Queued;
  Sink &Events = Queued;
  std::thread Printer(printAll, std::ref(Queued.Box));
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &) {
    Events.emit(1);
  });
  std::thread Watcher([&] {
    awaitSigterm();
    Server.stop();
    Queued.Box.close();
  });
  Server.listen("127.0.0.1", 8080);
  Watcher.join();
  Printer.join();
}
