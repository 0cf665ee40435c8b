// RUN: %check_shutdown %s
//
// The context is stopped only when a timer gives up on the drain.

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
  asio::steady_timer Patience(Loop);
  asio::signal_set Signals(Loop, SIGINT, SIGTERM);
  Signals.async_wait([&](std::error_code, int) {
    Door.close();
    Patience.expires_after(std::chrono::seconds(20));
    Patience.async_wait([&](std::error_code Error) {
      if (!Error)
        Loop.stop();
    });
  });
  acceptNext(Door);
  Loop.run();
}

// VERDICT: verified
