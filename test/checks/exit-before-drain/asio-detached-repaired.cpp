// RUN: %check_shutdown %s
//
// A promise tells main that run() has returned.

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
static std::promise<void> Finished;

int main() {
  acceptNext(Door);
  std::thread([] {
    Loop.run();
    Finished.set_value();
  }).detach();
  awaitSigterm();
  asio::post(Loop, [] { Door.close(); });
  Finished.get_future().wait_for(std::chrono::seconds(20));
  return 0;
}

// VERDICT: verified
