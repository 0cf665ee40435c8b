// RUN: %faulty
// RUN: %repaired

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/signal_set.hpp>
#include <asio/write.hpp>
#include <memory>

using asio::ip::tcp;

struct Session : std::enable_shared_from_this<Session> {
  explicit Session(tcp::socket Socket) : Socket(std::move(Socket)) {}
  void start() {
    Socket.async_read_some(
        asio::buffer(Data),
        [Self = shared_from_this()](std::error_code Error, size_t Size) {
          if (!Error)
            asio::async_write(Self->Socket, asio::buffer(Self->Data, Size),
                              [Self](std::error_code, size_t) {});
        });
  }
  tcp::socket Socket;
  char Data[512];
};

static void accept(tcp::acceptor &Acceptor) {
  Acceptor.async_accept([&](std::error_code Error, tcp::socket Socket) {
    if (Error)
      return;
    std::make_shared<Session>(std::move(Socket))->start();
    accept(Acceptor);
  });
}

int main() {
  asio::io_context Loop;
  tcp::acceptor Acceptor(Loop, {asio::ip::address_v4::loopback(), 8080});
  asio::signal_set Signals(Loop, SIGINT, SIGTERM);
  Signals.async_wait([&](std::error_code, int) {
#ifdef REPAIRED
    Acceptor.close();
#else
    Loop.stop();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}close the acceptor{{.*}}[shutdown-hard-close]
#endif
  });
  accept(Acceptor);
  Loop.run();
}

// VERDICT: verified
