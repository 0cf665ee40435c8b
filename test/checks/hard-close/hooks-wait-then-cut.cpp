// RUN: %check_shutdown %s
//
// One hook drains, and a later one cuts what is left.

#include "../Inputs/sigterm.h"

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
  std::thread Runner([&] { Loop.run(); });
  std::vector<std::function<void()>> Hooks;
  Hooks.push_back([&] {
    asio::post(Loop, [&] { Door.close(); });
    Runner.join();
  });
  Hooks.push_back([&] { Loop.stop(); });
  awaitSigterm();
  for (auto &Hook : Hooks)
    Hook();
}

// VERDICT: verified
