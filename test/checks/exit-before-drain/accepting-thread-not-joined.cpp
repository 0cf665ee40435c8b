// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The thread serves what it accepts, so `main` must wait for it.

#include "../Inputs/sigterm.h"
#include "../Inputs/sockets.h"

static std::atomic<bool> Open{true};

static void *serve(void *) {
  int Listener = openListener();
  while (Open) {
    pollfd Watched{Listener, POLLIN, 0};
    if (poll(&Watched, 1, 100) > 0)
      answer(accept(Listener, nullptr, nullptr));
  }
  return nullptr;
}

int main() {
  pthread_t Thread;
  pthread_create(&Thread, nullptr, serve, nullptr);
  awaitSigterm();
  Open = false;
#ifdef REPAIRED
  pthread_join(Thread, nullptr);
#endif
  return 0;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-exit-before-drain]
}

// VERDICT: verified
