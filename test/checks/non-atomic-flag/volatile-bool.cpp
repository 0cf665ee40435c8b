// RUN: %check_shutdown %s
//
// volatile orders nothing between threads.

#include "../Inputs/sigterm.h"

static volatile bool Alive = true;

static void *work(void *) {
  for (;;) {
    if (!Alive)
      return nullptr;
    usleep(1000);
  }
}

int main() {
  pthread_t Thread;
  pthread_create(&Thread, nullptr, work, nullptr);
  awaitSigterm();
  Alive = false;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'Alive' is written here and read by another thread with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
  pthread_join(Thread, nullptr);
}

// CHECK-FIXES: std::atomic<bool> Alive
