// RUN: %check_shutdown %s
//
// Both sides hold the same mutex, by different means.

#include "../Inputs/sigterm.h"

class Poller {
public:
  void run() {
    while (!stopped())
      usleep(1000);
  }
  void stop() {
    State.lock();
    Stopped = true;
    State.unlock();
  }

private:
  bool stopped() {
    std::scoped_lock Lock(State);
    return Stopped;
  }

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

// VERDICT: holds
