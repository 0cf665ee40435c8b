// RUN: %check_shutdown %s
//
// The thread that sets alarms is joined first.

#include "../Inputs/sigterm.h"

int main() {
  grpc::CompletionQueue Events;
  grpc::Alarm Tick;
  std::atomic<bool> Quit{false};
  std::thread Poller([&] {
    void *Tag;
    bool Ok;
    while (Events.Next(&Tag, &Ok))
      std::puts("tick");
  });
  std::thread Clock([&] {
    while (!Quit) {
      sleep(1);
      Tick.Set(&Events, std::chrono::system_clock::now(), nullptr);
    }
  });
  awaitSigterm();
  Quit = true;
  Clock.join();
  Events.Shutdown();
  Poller.join();
}

// VERDICT: holds
