// RUN: %check_shutdown %s
//
// The context is stopped only when the wait for run() times out.

#include "../Inputs/sigterm.h"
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

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  acceptNext(Door);
  auto Done = std::async(std::launch::async, [&] { Loop.run(); });
  awaitSigterm();
  asio::post(Loop, [&] { Door.close(); });
  if (Done.wait_for(std::chrono::seconds(20)) == std::future_status::timeout)
    Loop.stop();
  Done.get();
}

// VERDICT: verified
