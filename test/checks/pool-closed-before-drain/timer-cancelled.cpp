// RUN: %check_shutdown %s
//
// On one thread, a timer is cancelled and its connection closed; the callback
// tests the error first.

#include <libraries.h>

struct Sweeper {
  void arm() {
    Timer.expires_after(std::chrono::seconds(1));
    Timer.async_wait([this](std::error_code Error) {
      if (Error || Stopped)
        return;
      pqxx::work(Link).exec("VACUUM");
      arm();
    });
  }
  asio::io_context Loop;
  asio::steady_timer Timer{Loop};
  pqxx::connection Link{"dbname=shop"};
  bool Stopped = false;
};

int main() {
  Sweeper S;
  asio::signal_set Signals(S.Loop, SIGTERM);
  Signals.async_wait([&](std::error_code, int) {
    S.Stopped = true;
    S.Timer.cancel();
    S.Link.close();
  });
  S.arm();
  S.Loop.run();
}

// VERDICT: holds
