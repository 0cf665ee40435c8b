// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A timer that sets itself again is work for ever.

#include "../Inputs/sigterm.h"

static void tick(asio::steady_timer &Timer) {
  Timer.expires_after(std::chrono::seconds(1));
  Timer.async_wait([&Timer](std::error_code Cancelled) {
    if (!Cancelled)
      tick(Timer);
  });
}

int main() {
  asio::io_context Loop;
  asio::steady_timer Timer(Loop);
  tick(Timer);
  std::thread Runner([&] { Loop.run(); });
  awaitSigterm();
#ifdef REPAIRED
  asio::post(Loop, [&] { Timer.cancel(); });
#endif
  Runner.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}a repeating timer keeps alive{{.*}} [shutdown-blocked-wait]
}

// VERDICT: holds
