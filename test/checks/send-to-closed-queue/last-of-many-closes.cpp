// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Each way to the close is judged, however many came before it.

#include "../Inputs/serve.h"

#define TEN(X) X X X X X X X X X X

static std::mutex Mutex;
static std::condition_variable Changed;
static std::deque<int> Jobs;
static bool Closed;

static void put() {
  std::lock_guard<std::mutex> Lock(Mutex);
  Jobs.push_back(1);
  Changed.notify_one();
}

static void work() {
  for (;;) {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [] { return Closed || !Jobs.empty(); });
    if (Jobs.empty())
      return;
    Jobs.pop_front();
  }
}

static void finish(std::thread &Worker) {
  Mutex.lock();
  Closed = true;
  Mutex.unlock();
  Changed.notify_all();
  Worker.join();
}

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) { put(); });
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-send-to-closed-queue]
  std::thread Worker(work);
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  TEN(if (rand()) {
    Listener.join();
    finish(Worker);
    return 0;
  })
#ifdef REPAIRED
  Listener.join();
  finish(Worker);
#else
  finish(Worker);
  Listener.join();
#endif
}

// VERDICT: verified
