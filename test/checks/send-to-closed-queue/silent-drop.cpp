// RUN: %check_shutdown %s
//
// The queue drops the item, and has no way to tell the sender.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Wake;
static std::vector<std::string> Lines;
static bool Ended = false;

static void append(std::string Line) {
  std::lock_guard<std::mutex> Lock(Mutex);
  if (Ended)
    return;
  Lines.push_back(std::move(Line));
  Wake.notify_one();
}

static void writeBatches() {
  for (;;) {
    std::vector<std::string> Batch;
    {
      std::unique_lock<std::mutex> Lock(Mutex);
      Wake.wait(Lock, [] { return Ended || !Lines.empty(); });
      if (Lines.empty())
        return;
      Batch.swap(Lines);
    }
    for (auto &Line : Batch)
      std::puts(Line.c_str());
  }
}

int main() {
  std::thread Writer(writeBatches);
  httplib::Server Server;
  Server.Put("/", [](const httplib::Request &In, httplib::Response &) {
    append(In.body);
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: this can send to 'Lines' after it is closed, and the item is lost unnoticed; {{.*}} [shutdown-send-to-closed-queue]
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Ended = true;
  }
  Wake.notify_all();
  Writer.join();
  Listener.join();
}
