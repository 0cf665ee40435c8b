// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A loop with a work guard never runs out of work.

#include "../Inputs/sigterm.h"

int main() {
  asio::io_context Loop;
  auto Busy = asio::make_work_guard(Loop);
  std::thread Runner([&] { Loop.run(); });
  awaitSigterm();
#ifdef REPAIRED
  Busy.reset();
#endif
  Runner.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}a work guard keeps alive{{.*}} [shutdown-blocked-wait]
}

// VERDICT: holds
