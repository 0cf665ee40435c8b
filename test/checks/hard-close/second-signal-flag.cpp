// RUN: %check_shutdown %s
//
// One callback takes both signals, and a flag tells the second from the first.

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

struct App {
  void watch() {
    Signals.async_wait([this](std::error_code, int) {
      if (Draining) {
        Loop.stop();
        return;
      }
      Draining = true;
      Door.close();
      watch();
    });
  }

  asio::io_context Loop;
  tcp::acceptor Door{Loop, {tcp::v4(), 8080}};
  asio::signal_set Signals{Loop, SIGINT, SIGTERM};
  bool Draining = false;
};

int main() {
  App A;
  A.watch();
  acceptNext(A.Door);
  A.Loop.run();
}

// VERDICT: verified
