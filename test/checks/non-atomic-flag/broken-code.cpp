// RUN: %check_shutdown %s --broken
//
// The declaration that does not compile may be the lock.

#include <libraries.h>

static std::mutex Mutex;
static bool Stop = false;

int main() {
  std::thread Worker([] {
    for (;;) {
      std::lock_guard<std::mutex> Lock(Mutex);
      if (Stop)
        return;
    }
  });
  std::getchar();
  {
    MutexLock Lock(&Mutex);
    Stop = true;
  }
  Worker.join();
}

// VERDICT: nothing to verify
