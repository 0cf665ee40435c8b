// RUN: %check_shutdown %s
//
// The thread is joined by the object that it was moved to. The early return is
// taken only if no thread was started.

#include "../Inputs/sigterm.h"

static std::atomic<bool> Stop{false};

class Reaper {
public:
  void adopt(std::thread Thread) {
    Adopted = std::move(Thread);
    Started = true;
    Spare = std::thread([] {});
  }
  ~Reaper() {
    if (!Started)
      return;
    Adopted.join();
    Spare.join();
  }

private:
  bool Started = false;
  std::thread Adopted;
  std::thread Spare;
};

int main() {
  Reaper Last;
  std::thread Ticker([] {
    while (!Stop)
      usleep(1000);
  });
  Last.adopt(std::move(Ticker));
  awaitSigterm();
  Stop = true;
}

// VERDICT: holds
