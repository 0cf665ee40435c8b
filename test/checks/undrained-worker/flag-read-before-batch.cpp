// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A flag that is read under the lock is safe only if the batch is still taken.
// VERDICT: verified

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::vector<int> Pending;
static bool Closing = false;

static void flush() {
  for (bool Last = false; !Last; usleep(1000)) {
    std::vector<int> Batch;
    std::lock_guard<std::mutex> Guard(Lock);
    Last = Closing;
#ifndef REPAIRED
    if (Last)
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
      break;
#endif
    Batch.swap(Pending);
  }
}

int main() {
  std::thread Flusher(flush);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    Pending.push_back(1);
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Closing = true;
  }
  Flusher.join();
}
