// RUN: %check_shutdown %s
//
// An exception in a handler stops the context; the signal drains it.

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
  Signals.async_wait([&](std::error_code, int) { Door.close(); });
  acceptNext(Door);
  auto Run = [&] {
    try {
      Loop.run();
    } catch (const std::exception &) {
      Loop.stop();
    }
  };
  std::thread Second(Run);
  Run();
  Second.join();
}

// VERDICT: verified
