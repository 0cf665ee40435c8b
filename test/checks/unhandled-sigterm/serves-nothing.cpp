// RUN: %check_shutdown %s
// A client runs an event loop and a thread, but accepts no request.

#include <clients.h>

int main() {
  asio::io_context Loop;
  asio::ip::tcp::socket Peer(Loop);
  char Reply[64];
  asio::async_read(Peer, asio::buffer(Reply),
                   [&](asio::error_code, size_t) { std::puts(Reply); });
  std::thread Runner([&] { Loop.run(); });
  Runner.join();
}

// VERDICT: nothing to verify
