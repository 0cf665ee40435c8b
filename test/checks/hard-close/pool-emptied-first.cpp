// RUN: %check_shutdown %s
//
// A loop that only empties a pool of connections waits for no request.

#include <libraries.h>

static std::deque<int> Idle;

static void accept(asio::ip::tcp::acceptor &Acceptor) {
  Acceptor.async_accept([&](std::error_code, asio::ip::tcp::socket) {
    Idle.push_back(1);
    accept(Acceptor);
  });
}

int main() {
  asio::io_context Loop;
  asio::ip::tcp::acceptor Acceptor(Loop, {asio::ip::tcp::v4(), 8080});
  accept(Acceptor);
  asio::signal_set Signals(Loop, SIGTERM);
  Signals.async_wait([&](std::error_code, int) {
    while (!Idle.empty())
      Idle.pop_front();
    Loop.stop();
    // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
  });
  Loop.run();
}
