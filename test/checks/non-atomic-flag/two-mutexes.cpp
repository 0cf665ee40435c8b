// RUN: %check_shutdown %s
//
// Both sides lock, but not the same mutex.

#include "../Inputs/sigterm.h"

class Poller {
public:
  void run() {
    while (!stopped())
      usleep(1000);
  }
  void stop() {
    Control.lock();
    Stopped = true;
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'Stopped' is written here and read by another thread with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
    Control.unlock();
  }

private:
  bool stopped() {
    std::scoped_lock Lock(State);
    return Stopped;
  }

  std::mutex Control;
  std::mutex State;
  bool Stopped = false;
};

int main() {
  Poller P;
  std::thread Thread(std::bind(&Poller::run, &P));
  awaitSigterm();
  P.stop();
  Thread.join();
}
