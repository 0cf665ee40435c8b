// RUN: %check_shutdown %s
//
// The thread clears the flag when its server fails. The signal clears it too,
// so the wait for the flag is no wait for the server.

#include <libraries.h>

static std::atomic<bool> Running{true};

static void accept(asio::ip::tcp::acceptor &Acceptor) {
  Acceptor.async_accept(
      [&](std::error_code, asio::ip::tcp::socket) { accept(Acceptor); });
}

int main() {
  std::signal(SIGTERM, [](int) { Running = false; });
  asio::io_context Loop;
  asio::ip::tcp::acceptor Acceptor(Loop, {asio::ip::tcp::v4(), 8080});
  accept(Acceptor);
  std::thread Server([&] {
    Loop.run();
    Running = false;
  });
  while (Running)
    usleep(1000);
  Loop.stop();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
  Server.join();
}
