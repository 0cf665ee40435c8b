// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// To close the acceptor is not enough while a connection waits for its next
// request.

#include <libraries.h>

using asio::ip::tcp;

struct Session : std::enable_shared_from_this<Session> {
  explicit Session(tcp::socket Peer) : Peer(std::move(Peer)) {}
  void read() {
    Peer.async_read_some(
        asio::buffer(Data),
        [Self = shared_from_this()](std::error_code Failed, size_t) {
          if (!Failed)
            Self->read();
        });
  }
  tcp::socket Peer;
  char Data[64];
};

static void admit(tcp::acceptor &Acceptor) {
  Acceptor.async_accept([&](std::error_code Failed, tcp::socket Peer) {
    if (Failed)
      return;
    std::make_shared<Session>(std::move(Peer))->read();
    admit(Acceptor);
  });
}

int main() {
  asio::io_context Loop;
  tcp::acceptor Acceptor(Loop, {tcp::v4(), 8080});
  asio::signal_set Signals(Loop, SIGTERM);
  asio::steady_timer Deadline(Loop);
  admit(Acceptor);
  Signals.async_wait([&](std::error_code, int) {
    Acceptor.close();
#ifdef REPAIRED
    Deadline.expires_after(std::chrono::seconds(20));
    Deadline.async_wait([&](std::error_code) { Loop.stop(); });
#endif
  });
  Loop.run();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}one idle connection keeps alive{{.*}} [shutdown-blocked-wait]
}

// VERDICT: verified
