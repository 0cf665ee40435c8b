// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// How a ring's cursors move on is no matter.

#include "../Inputs/serve.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static std::string Slots[8];
static int Head = 0;
static int Tail = 0;
static bool Stop = false;

static int next(int Cursor) { return Cursor == 7 ? 0 : 1 + Cursor; }

static void work() {
  std::unique_lock<std::mutex> Lock(Mutex);
  for (;;) {
    Changed.wait(Lock, [] { return Stop || Head != Tail; });
#ifdef REPAIRED
    if (Head == Tail)
#else
    if (Stop)
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
#endif
      return;
    std::puts(Slots[Tail].c_str());
    Tail = next(Tail);
  }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Put("/", [](const httplib::Request &Request, httplib::Response &) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Slots[Head] = Request.body;
    Head = next(Head);
    Changed.notify_one();
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
  }
  Changed.notify_all();
  Worker.join();
}

// VERDICT: verified
