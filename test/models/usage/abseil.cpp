// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <absl/cleanup/cleanup.h>
#include <absl/synchronization/mutex.h>
#include <httplib-server.h>
#include <thread>

static absl::Mutex Mutex;
static bool Draining = false;

int main() {
  Termination Signals;
  httplib::Server Server;
  Server.Put("/orders", [](const httplib::Request &, httplib::Response &) {
    absl::MutexLock Lock(&Mutex);
    if (Draining)
      return;
    std::puts("accepted");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  absl::Cleanup Drain = [&] {
    Server.stop();
    Listener.join();
  };
  Signals.wait();
#ifdef REPAIRED
  absl::MutexLock Lock(&Mutex);
#endif
  Draining = true;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-non-atomic-flag]
}

// VERDICT: unverified: unmodelled-call
