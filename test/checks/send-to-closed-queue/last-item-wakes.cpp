// RUN: %check_shutdown %s
//
// The worker waits for an item and not for the flag, so the item that follows
// the flag is what wakes it.

#include "../Inputs/serve.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static std::deque<int> Lines;
static std::atomic<bool> Stop{false};

static void put(int Line) {
  std::lock_guard<std::mutex> Lock(Mutex);
  Lines.push_back(Line);
  Changed.notify_one();
}

int main() {
  std::thread Writer([] {
    for (;;) {
      std::unique_lock<std::mutex> Lock(Mutex);
      while (Lines.empty())
        Changed.wait(Lock);
      Lines.pop_front();
      if (Stop && Lines.empty())
        return;
    }
  });
  httplib::Server Server;
  Server.Get("/",
             [](const httplib::Request &, httplib::Response &) { put(1); });
  serveUntilSigterm(Server);
  Stop = true;
  put(0);
  Writer.join();
}

// VERDICT: verified
