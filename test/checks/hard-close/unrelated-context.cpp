// RUN: %check_shutdown %s
//
// Of two instances of one wrapper, only the one that runs timers is stopped.

#include "../Inputs/sigterm.h"

using asio::ip::tcp;

static void acceptNext(tcp::acceptor &Door) {
  Door.async_accept([&Door](std::error_code Error, tcp::socket Peer) {
    if (Error)
      return;
    auto Socket = std::make_shared<tcp::socket>(std::move(Peer));
    asio::async_write(*Socket, asio::buffer("hello"),
                      [Socket](std::error_code, size_t) {});
    acceptNext(Door);
  });
}

struct Runner {
  void start() {
    Thread = std::thread([this] { Loop.run(); });
  }
  void abort() {
    Loop.stop();
    Thread.join();
  }
  void finish() { Thread.join(); }
  asio::io_context Loop;
  std::thread Thread;
};

int main() {
  Runner Network, Timers;
  tcp::acceptor Door(Network.Loop, {tcp::v4(), 8080});
  acceptNext(Door);
  asio::steady_timer Tick(Timers.Loop, std::chrono::hours(1));
  Tick.async_wait([](std::error_code) { std::puts("tick"); });
  Network.start();
  Timers.start();
  awaitSigterm();
  Timers.abort();
  asio::post(Network.Loop, [&] { Door.close(); });
  Network.finish();
}

// VERDICT: verified
