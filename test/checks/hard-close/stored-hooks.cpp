// RUN: %check_shutdown %s
//
// The cut is one of a list of std::function hooks that a singleton runs.

#include "../Inputs/sigterm-flag.h"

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

class Hooks {
public:
  static Hooks &get() {
    static Hooks Only;
    return Only;
  }
  void add(std::function<void()> Hook) { All.push_back(std::move(Hook)); }
  void run() {
    for (auto It = All.rbegin(); It != All.rend(); ++It)
      (*It)();
  }

private:
  std::vector<std::function<void()>> All;
};

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  acceptNext(Door);
  std::thread Runner([&] { Loop.run(); });
  Hooks::get().add([&] {
    Loop.stop();
    // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'stop' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
    Runner.join();
  });
  awaitSigterm();
  Hooks::get().run();
}
