// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// On Linux, shutdown() wakes a thread in accept(), and close() does not.

#include "../Inputs/sigterm.h"
#include "../Inputs/sockets.h"

int main() {
  std::atomic<bool> Open{true};
  int Listener = openListener();
  std::thread Acceptor([&] {
    while (Open)
      answer(accept(Listener, nullptr, nullptr));
  });
  awaitSigterm();
  Open = false;
#ifdef REPAIRED
  shutdown(Listener, SHUT_RDWR);
#else
  close(Listener);
#endif
  Acceptor.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}is blocked in 'accept' with no timeout{{.*}} [shutdown-blocked-wait]
}

// VERDICT: verified
