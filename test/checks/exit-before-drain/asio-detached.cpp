// RUN: %check_shutdown %s
//
// The acceptor is closed, but nothing waits for run() to return.

#include "../Inputs/sigterm-flag.h"
#include <future>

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

static asio::io_context Loop;
static tcp::acceptor Door(Loop, {tcp::v4(), 8080});

int main() {
  acceptNext(Door);
  std::thread([] { Loop.run(); }).detach();
  awaitSigterm();
  asio::post(Loop, [] { Door.close(); });
  return 0;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
}
