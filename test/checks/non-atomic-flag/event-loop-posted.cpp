// RUN: %check_shutdown %s
//
// The write is posted to the one thread that runs the loop.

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
  asio::post(T.Loop, [&] { T.Stopped = true; });
  Runner.join();
}

// VERDICT: holds
