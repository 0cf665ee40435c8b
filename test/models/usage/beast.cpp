// RUN: %faulty
// RUN: %repaired

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <thread>

namespace beast = boost::beast;
namespace net = boost::asio;
using net::ip::tcp;

struct Session : std::enable_shared_from_this<Session> {
  explicit Session(tcp::socket Socket) : Socket(std::move(Socket)) {}
  void run() {
    beast::http::async_read(
        Socket, Buffer, Request,
        beast::bind_front_handler(&Session::onRead, shared_from_this()));
  }
  void onRead(beast::error_code, size_t) {
#ifndef REPAIRED
    std::this_thread::sleep_for(std::chrono::seconds(30));
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-long-handler]
#endif
  }
  tcp::socket Socket;
  beast::flat_buffer Buffer;
  beast::http::request<beast::http::string_body> Request;
};

struct Listener : std::enable_shared_from_this<Listener> {
  explicit Listener(net::io_context &Loop)
      : Acceptor(Loop, {net::ip::address_v4::loopback(), 8080}) {}
  void accept() {
    Acceptor.async_accept(
        beast::bind_front_handler(&Listener::onAccept, shared_from_this()));
  }
  void onAccept(beast::error_code Error, tcp::socket Socket) {
    if (Error)
      return;
    std::make_shared<Session>(std::move(Socket))->run();
    accept();
  }
  tcp::acceptor Acceptor;
};

int main() {
  net::io_context Loop;
  auto Server = std::make_shared<Listener>(Loop);
  Server->accept();
  net::signal_set Signals(Loop, SIGINT, SIGTERM);
  Signals.async_wait([&](beast::error_code, int) {
#ifdef REPAIRED
    Server->Acceptor.close();
#else
    Loop.stop();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}close the acceptor{{.*}}[shutdown-hard-close]
#endif
  });
  Loop.run();
}

// VERDICT: verified
