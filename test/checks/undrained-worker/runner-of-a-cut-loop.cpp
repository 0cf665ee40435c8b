// Main's run() returns at the stop, while the other thread is in a handler.
// RUN: %check_shutdown %s shutdown-undrained-worker --suffix=UNWAITED -- -DEND=detach
// RUN: %check_shutdown %s shutdown-undrained-worker -- -DEND=join

#include <libraries.h>

using asio::ip::tcp;

static void acceptNext(tcp::acceptor &Door) {
  Door.async_accept(
      [&Door](std::error_code, tcp::socket) { acceptNext(Door); });
}

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  acceptNext(Door);
  asio::signal_set Signals(Loop, SIGTERM);
  Signals.async_wait([&](std::error_code, int) { Loop.stop(); });
  std::thread Helper([&] { Loop.run(); });
  // CHECK-MESSAGES-UNWAITED: :[[@LINE-1]]:{{.*}} nothing waits for this thread{{.*}} [shutdown-undrained-worker]
  Loop.run();
  Helper.END();
}

// VERDICT: verified
