// An array with two cursors is a queue.
// RUN: %check_shutdown %s --suffix=LOSSY
// RUN: %check_shutdown %s -- -DDONE='Stop && Head == Tail'
// RUN: %check_shutdown %s -- -DDONE='Head - Tail == 0'

#include "../Inputs/serve.h"

static size_t Ring[64];
static unsigned Head, Tail;
static bool Stop;
static std::mutex Lock;
static std::condition_variable Changed;

#ifndef DONE
#define DONE Stop
#endif

static void work() {
  std::unique_lock<std::mutex> Guard(Lock);
  for (;;) {
    Changed.wait(Guard, [] { return Stop || Head != Tail; });
    if (DONE)
      // CHECK-MESSAGES-LOSSY: :[[@LINE-1]]:{{.*}} while 'Ring' can still hold
      return;
    std::printf("%zu\n", Ring[Tail++ % 64]);
  }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Put("/job", [](const httplib::Request &Req, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    Ring[Head++ % 64] = Req.body.size();
    Changed.notify_one();
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Stop = true;
  }
  Changed.notify_all();
  Worker.join();
}

// VERDICT: verified
