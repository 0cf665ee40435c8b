// RUN: %check_shutdown %s
//
// The side on which two cursors differ has not seen the ring empty.

#include "../Inputs/serve.h"

static int Slots[64];
static std::atomic<unsigned> Written{0};
static std::atomic<unsigned> Read{0};
static std::atomic<bool> Stopping{false};

static void work() {
  while (!Stopping)
    // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
    if (unsigned Next = Read; Next != Written) {
      std::printf("%d", Slots[Next % 64]);
      Read = Next + 1;
    }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    Slots[Written % 64] = rand();
    ++Written;
  });
  serveUntilSigterm(Server);
  Stopping = true;
  Worker.join();
}
