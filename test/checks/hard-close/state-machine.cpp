// RUN: %check_shutdown %s
//
// An enumeration tells the second signal from the first.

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

enum class State { Serving, Draining };

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  asio::signal_set Signals(Loop, SIGINT, SIGTERM);
  State Now = State::Serving;
  std::function<void(std::error_code, int)> OnSignal = [&](std::error_code,
                                                           int) {
    switch (Now) {
    case State::Serving:
      Now = State::Draining;
      Door.close();
      Signals.async_wait(OnSignal);
      break;
    case State::Draining:
      Loop.stop();
      break;
    }
  };
  Signals.async_wait(OnSignal);
  acceptNext(Door);
  Loop.run();
}

// VERDICT: verified
