// RUN: %check_shutdown %s
//
// A home-made spin lock is a common lock.

#include <libraries.h>

class SpinLock {
public:
  void lock() {
    while (Held.test_and_set(std::memory_order_acquire))
      std::this_thread::yield();
  }
  void unlock() { Held.clear(std::memory_order_release); }

private:
  std::atomic_flag Held = ATOMIC_FLAG_INIT;
};

static SpinLock Spin;
static bool Stop;

int main() {
  std::thread Worker([] {
    for (;;) {
      std::lock_guard<SpinLock> Lock(Spin);
      if (Stop)
        return;
    }
  });
  std::getchar();
  Spin.lock();
  Stop = true;
  Spin.unlock();
  Worker.join();
}

// VERDICT: nothing to verify
