// RUN: %check_shutdown %s
//
// A wrapper hands the refusal on, and its caller acts on it.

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

struct Audit {
  bool record(int Event) { return Box->put(Event); }
  Mailbox *Box;
};

struct Bank : grpc::Service {
  virtual grpc::Status Pay(grpc::ServerContext *, const int *In, int *) {
    const bool Recorded = Log.record(*In);
    if (!Recorded)
      return grpc::Status::CANCELLED;
    return grpc::Status::OK;
  }
  Audit Log;
};

int main() {
  Mailbox Box;
  std::thread Printer(printAll, std::ref(Box));
  Bank Service;
  Service.Log.Box = &Box;
  auto Server = grpc::ServerBuilder().RegisterService(&Service).BuildAndStart();
  awaitSigterm();
  Box.close();
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(20));
  Printer.join();
}

// VERDICT: verified
