// RUN: %check_shutdown %s
//
// A strand keeps the callbacks apart.

#include <libraries.h>

struct Pump {
  void next() {
    asio::post(Strand, [this] {
      if (!Stopped)
        next();
    });
  }
  void stop() {
    asio::post(Strand, [this] { Stopped = true; });
  }
  asio::io_context Loop;
  asio::strand<asio::any_io_executor> Strand = asio::make_strand(Loop);
  bool Stopped = false;
};

int main() {
  Pump P;
  asio::signal_set Signals(P.Loop, SIGTERM);
  Signals.async_wait([&](std::error_code, int) { P.stop(); });
  P.next();
  std::vector<std::thread> Threads;
  for (int I = 0; I < 4; ++I)
    Threads.emplace_back([&] { P.Loop.run(); });
  for (auto &Thread : Threads)
    Thread.join();
}

// VERDICT: holds
