// RUN: %check_shutdown %s
//
// A closed acceptor tells the second signal from the first.

#include <libraries.h>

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

static void watch(asio::signal_set &Signals, asio::io_context &Loop,
                  tcp::acceptor &Door) {
  Signals.async_wait([&](std::error_code, int) {
    if (!Door.is_open())
      return Loop.stop();
    Door.close();
    watch(Signals, Loop, Door);
  });
}

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  asio::signal_set Signals(Loop, SIGINT, SIGTERM);
  watch(Signals, Loop, Door);
  acceptNext(Door);
  Loop.run();
}

// VERDICT: verified
