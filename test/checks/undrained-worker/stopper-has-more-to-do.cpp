// Main returns as soon as the server has drained, while the thread that stopped
// it still waits for the report.
// RUN: %check_shutdown %s --suffix=UNWAITED -- -DREPORT -DEND=detach
// RUN: %check_shutdown %s -- -DREPORT -DEND=join
//
// A thread that only stops the server needs no join.
// RUN: %check_shutdown %s -- -DEND=detach

#include "../Inputs/sigterm.h"

static httplib::Server Server;

int main() {
  std::thread Stopper([] {
    // CHECK-MESSAGES-UNWAITED: :[[@LINE-1]]:{{.*}} the rest of the shutdown is cut off{{.*}} [shutdown-undrained-worker]
    awaitSigterm();
    Server.stop();
#ifdef REPORT
    std::thread Report([] { std::puts("totals"); });
    Report.join();
#endif
  });
  Server.listen("127.0.0.1", 8080);
  Stopper.END();
}

// VERDICT: unverified: no-handlers
