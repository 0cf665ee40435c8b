// RUN: %check_shutdown %s
//
// A loop that only waits for the signal returns when that has come.

#include <libraries.h>

static void accept(asio::ip::tcp::acceptor &Acceptor) {
  Acceptor.async_accept(
      [&](std::error_code, asio::ip::tcp::socket) { accept(Acceptor); });
}

int main() {
  asio::io_context Loop;
  asio::ip::tcp::acceptor Acceptor(Loop, {asio::ip::tcp::v4(), 8080});
  accept(Acceptor);
  std::thread Server([&] { Loop.run(); });
  asio::io_context Idle;
  asio::signal_set Signals(Idle, SIGTERM);
  Signals.async_wait([](std::error_code, int) {});
  Idle.run();
  Loop.stop();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
  Server.join();
}
