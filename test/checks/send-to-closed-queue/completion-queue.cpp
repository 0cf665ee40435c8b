// RUN: %check_shutdown %s
//
// An alarm set on a completion queue that is shut down aborts the process.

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
      // CHECK-MESSAGES: :[[@LINE-1]]:12: warning: this can send to 'Events' after it is closed, and nothing handles the failure; {{.*}} [shutdown-send-to-closed-queue]
    }
  });
  awaitSigterm();
  Quit = true;
  Events.Shutdown();
  Clock.join();
  Poller.join();
}
