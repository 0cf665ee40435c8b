// Asio: io_context::stop() cuts every reply. Closing the acceptor lets run()
// return once they are written.
//
// DEFINE: %{run} = %orders --idle 0 --clients 10 -- %gate \
// DEFINE:   'admit=1 signalled held=10 sigterm settled release'
// RUN: %compile %s -DFAULTY -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: cut 10
// REPAIRED: answered 10
// REPAIRED: server exited with status 0
// REPAIRED-NEXT: passed:

#include "Inputs/Proof.h"
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/read_until.hpp>
#include <asio/signal_set.hpp>
#include <asio/write.hpp>
#include <memory>

using asio::ip::tcp;

class Session : public std::enable_shared_from_this<Session> {
public:
  explicit Session(tcp::socket Peer)
      : Socket(std::move(Peer)),
        Gate(Socket.get_executor(), dup(STDIN_FILENO)) {}

  void read() {
    asio::async_read_until(Socket, asio::dynamic_buffer(Text), "\r\n\r\nbook",
                           [Self = shared_from_this()](
                               asio::error_code, size_t) { Self->work(); });
  }

private:
  /// waitAtGate(), without blocking the loop.
  void work() {
    say("held");
    Gate.async_read_some(asio::buffer(Text, 1),
                         [Self = shared_from_this()](asio::error_code, size_t) {
                           Self->reply();
                         });
  }

  void reply() {
    Text = "HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n";
    asio::async_write(Socket, asio::buffer(Text),
                      [Self = shared_from_this()](asio::error_code, size_t) {});
  }

  tcp::socket Socket;
  asio::posix::stream_descriptor Gate;
  std::string Text;
};

static void acceptNext(tcp::acceptor &Acceptor) {
  Acceptor.async_accept([&](asio::error_code Error, tcp::socket Peer) {
    if (Error)
      return;
    std::make_shared<Session>(std::move(Peer))->read();
    acceptNext(Acceptor);
  });
}

int main() {
  asio::io_context Loop;
  tcp::acceptor Acceptor(Loop,
                         {asio::ip::address_v4::loopback(), portOfTest()});
  acceptNext(Acceptor);

  asio::signal_set Signals(Loop, SIGTERM);
  Signals.async_wait([&](asio::error_code, int) {
#ifdef FAULTY
    Loop.stop();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-hard-close]
#else
    Acceptor.close();
#endif
  });

  Loop.run();
}

// VERDICT: verified
