// RUN: %check_shutdown %s
//
// stop() only leaves the first run(); the context is restarted and drains under
// a limit.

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

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  asio::signal_set Signals(Loop, SIGINT, SIGTERM);
  Signals.async_wait([&](std::error_code, int) { Loop.stop(); });
  acceptNext(Door);
  Loop.run();
  Door.close();
  Loop.restart();
  Loop.run_for(std::chrono::seconds(20));
}

// VERDICT: verified
