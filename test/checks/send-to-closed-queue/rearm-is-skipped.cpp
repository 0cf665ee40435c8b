// RUN: %check_shutdown %s
//
// A timer that is not set again after the shutdown loses no item.

#include "../Inputs/serve.h"

class Ticker {
public:
  void run() {
    arm();
    void *Tag;
    for (bool Fired; Queue.Next(&Tag, &Fired);)
      arm();
  }
  void stop() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stopped = true;
    Queue.Shutdown();
  }

private:
  void arm() {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (Stopped)
      return;
    Timer.Set(&Queue, std::chrono::system_clock::now() + 1s, this);
  }

  std::mutex Mutex;
  bool Stopped = false;
  grpc::CompletionQueue Queue;
  grpc::Alarm Timer;
};

int main() {
  Ticker Clock;
  std::thread Runner([&] { Clock.run(); });
  awaitSigterm();
  Clock.stop();
  Runner.join();
}

// VERDICT: holds
