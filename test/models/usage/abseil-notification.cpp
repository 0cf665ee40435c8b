// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <absl/synchronization/notification.h>

static absl::Notification Quit;

int main() {
  Service Orders;
  Orders.start([](std::string) {});
#ifdef REPAIRED
  std::thread Signals([&] {
    Orders.awaitTermination();
    Quit.Notify();
  });
  Signals.detach();
#else
  std::signal(SIGTERM, [](int) { Quit.Notify(); });
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-unsafe-signal-handler]
  sigset_t None;
  sigemptyset(&None);
  pthread_sigmask(SIG_SETMASK, &None, nullptr);
#endif
  Quit.WaitForNotification();
  Orders.drain();
}

// VERDICT: verified
