// RUN: %check_shutdown %s
//
// main writes what the loop's thread reads.

#include "../Inputs/sigterm.h"

struct Ticker {
  void arm() {
    Timer.expires_after(std::chrono::seconds(1));
    Timer.async_wait([this](std::error_code) {
      if (!Stopped)
        arm();
    });
  }
  asio::io_context Loop;
  asio::steady_timer Timer{Loop};
  bool Stopped = false;
};

int main() {
  Ticker T;
  T.arm();
  std::thread Runner([&] { T.Loop.run(); });
  awaitSigterm();
  T.Stopped = true;
  // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'Stopped' is written here and read by a callback with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]
  Runner.join();
}
