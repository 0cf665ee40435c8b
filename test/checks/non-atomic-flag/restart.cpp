// RUN: %check_shutdown %s
//
// The flag is reset between two runs of the thread, under no lock and with no
// reader alive.

#include <libraries.h>

class Poller {
public:
  void start() {
    Stop = false;
    Thread = std::thread([this] {
      std::unique_lock<std::mutex> Lock(Mutex);
      Wake.wait(Lock, [this] { return Stop; });
    });
  }
  void stop() {
    if (Stop)
      return;
    {
      std::lock_guard<std::mutex> Lock(Mutex);
      Stop = true;
    }
    Wake.notify_one();
    Thread.join();
  }

private:
  std::mutex Mutex;
  std::condition_variable Wake;
  bool Stop = true;
  std::thread Thread;
};

int main() {
  Poller P;
  while (std::getchar() == 'r') {
    P.start();
    sleep(1);
    P.stop();
  }
}

// VERDICT: nothing to verify
