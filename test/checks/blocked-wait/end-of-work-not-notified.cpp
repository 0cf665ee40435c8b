// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The shutdown's own wait for the work needs a notify too.
// VERDICT: verified

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::condition_variable Idle;
static int Busy = 0;

static void audit() {
  std::lock_guard<std::mutex> Guard(Lock);
  --Busy;
#ifdef REPAIRED
  Idle.notify_all();
#endif
}

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    ++Busy;
    std::thread(audit).detach();
  });
  serveUntilSigterm(Server);
  std::unique_lock<std::mutex> Guard(Lock);
  Idle.wait(Guard, [] { return Busy == 0; });
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}without notifying{{.*}} [shutdown-blocked-wait]
}
