// RUN: %check_shutdown %s
//
// Closing the acceptor lets run() return when the sessions are done.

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

class Gateway {
public:
  Gateway() : Door(Loop, {tcp::v4(), 8080}), Signals(Loop) {
    Signals.add(SIGINT);
    Signals.add(SIGTERM);
    Signals.async_wait(std::bind(&Gateway::onSignal, this));
    acceptNext(Door);
  }
  void run() {
    std::vector<std::thread> Threads;
    for (int I = 0; I < 4; ++I)
      Threads.emplace_back([this] { Loop.run(); });
    for (std::thread &Thread : Threads)
      Thread.join();
  }

private:
  void onSignal() { Door.close(); }

  asio::io_context Loop;
  tcp::acceptor Door;
  asio::signal_set Signals;
};

int main() { Gateway().run(); }

// VERDICT: verified
