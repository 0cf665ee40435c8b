// RUN: %check_shutdown %s
//
// With no main in view, the caller of abort() may have waited.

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
  void run();
  void abort();

private:
  asio::io_context Loop;
  tcp::acceptor Door{Loop, {tcp::v4(), 8080}};
};

void Gateway::run() {
  acceptNext(Door);
  Loop.run();
}

void Gateway::abort() { Loop.stop(); }

// VERDICT: nothing to verify
