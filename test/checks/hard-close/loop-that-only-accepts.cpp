// One loop accepts and another serves. To stop the first cuts nothing. It
// returns only once its callback has waited for the second, so the handlers are
// done with `Hits` by then.
// RUN: %check_shutdown %s
//
// RUN: %check_shutdown %s --suffix=CUT -- -DCUT

#include <libraries.h>

using asio::ip::tcp;

static asio::io_context Serving;

struct Session : std::enable_shared_from_this<Session> {
  void read(std::vector<int> &Hits) {
    Socket.async_read_some(
        asio::buffer(Data),
        [Self = shared_from_this(), &Hits](std::error_code Failed, size_t) {
          Hits.push_back(1);
          if (Failed)
            Hits.pop_back();
        });
  }
  tcp::socket Socket{Serving};
  char Data[64];
};

static void acceptNext(tcp::acceptor &Acceptor, std::vector<int> &Hits) {
  auto Next = std::make_shared<Session>();
  Acceptor.async_accept(Next->Socket, [&, Next](std::error_code) {
    Next->read(Hits);
    acceptNext(Acceptor, Hits);
  });
}

int main() {
  auto Busy = asio::make_work_guard(Serving);
  std::thread Runner([] { Serving.run(); });
  asio::io_context Accepting;
  asio::signal_set Signals(Accepting, SIGTERM);
  Signals.async_wait([&](std::error_code, int) {
    Accepting.stop();
    Busy.reset();
#ifdef CUT
    Serving.stop();
    // CHECK-MESSAGES-CUT: :[[@LINE-1]]:13: warning: {{.*}} [shutdown-hard-close]
#endif
    Runner.join();
  });
  std::vector<int> Hits;
  tcp::acceptor Acceptor(Accepting, {tcp::v4(), 8080});
  acceptNext(Acceptor, Hits);
  Accepting.run();
}

// VERDICT: verified
