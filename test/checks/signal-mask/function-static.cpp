// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A function's static starts its thread at its first use.

#include <libraries.h>

struct Log {
  static Log &get() {
    static Log One;
    return One;
  }
  ~Log() {
    Stop = true;
    Writer.join();
  }
  std::atomic<int> Lines{0};
  std::atomic<bool> Stop{false};
  std::thread Writer{[this] {
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-signal-mask]
    while (!Stop)
      usleep(1000);
  }};
};

int main() {
#ifndef REPAIRED
  ++Log::get().Lines;
#endif
  sigset_t Set;
  sigemptyset(&Set);
  sigaddset(&Set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Set, nullptr);
  ++Log::get().Lines;
  int Signal;
  sigwait(&Set, &Signal);
}

// VERDICT: holds
