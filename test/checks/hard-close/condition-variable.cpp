// RUN: %check_shutdown %s
//
// A signal thread wakes main through a condition variable; that wait is no
// drain.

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

struct Latch {
  void open() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Open = true;
    Changed.notify_all();
  }
  void wait() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [this] { return Open; });
  }
  std::mutex Mutex;
  std::condition_variable Changed;
  bool Open = false;
};

int main() {
  Latch Term;
  std::thread Watcher([&] {
    awaitSigterm();
    Term.open();
  });
  asio::io_context Loop;
  auto Work = asio::make_work_guard(Loop);
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  acceptNext(Door);
  std::thread Runner([&] { Loop.run(); });
  Term.wait();
  Watcher.join();
  Work.reset();
  asio::post(Loop, [&] { Loop.stop(); });
  // CHECK-MESSAGES: :[[@LINE-1]]:31: warning: 'stop' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
  Runner.join();
}
