// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The send is unfolded for only the first of very many handlers. Those are over
// by the close, which says nothing of another server's.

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

#define ROUTE(Server)                                                          \
  Server.Get("/", [](const httplib::Request &, httplib::Response &) { put(); });

int main() {
  httplib::Server Shop;
  httplib::Server Admin;
  TEN(TEN(ROUTE(Shop) ROUTE(Shop) ROUTE(Shop)))
  ROUTE(Admin)
  std::thread Worker(work);
  std::thread ShopListener([&] { Shop.listen("127.0.0.1", 8080); });
  std::thread AdminListener([&] { Admin.listen("127.0.0.1", 8081); });
  awaitSigterm();
  Shop.stop();
  Admin.stop();
  ShopListener.join();
#ifdef REPAIRED
  AdminListener.join();
  finish(Worker);
#else
  finish(Worker);
  AdminListener.join();
#endif
}

// VERDICT-FAULTY: unverified: limit
// VERDICT: verified
