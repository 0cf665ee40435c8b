// Beast, with callbacks. run() returns once the acceptor is closed and every
// session has ended, so the stop must also end the sessions that are idle.
//
// On plain Asio, only read() and write() change. For coroutines, see
// asio-coroutines.cpp.
//
// One thread runs the loop, and only that one touches the server and sessions.
//
//   c++ beast.cpp -std=c++17

#include "StopSignal.h"
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <cstdlib>
#include <future>
#include <set>
#include <thread>

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

class Session;

struct Server {
  explicit Server(const tcp::endpoint &Address) : Acceptor(Loop, Address) {}

  void accept();
  void stop();

  asio::io_context Loop;
  asio::thread_pool Workers{4};
  tcp::acceptor Acceptor;
  std::set<Session *> Sessions;
  bool Stopping = false;
};

class Session : public std::enable_shared_from_this<Session> {
public:
  Session(Server &Owner, tcp::socket Socket)
      : Owner(Owner), Socket(std::move(Socket)) {
    Owner.Sessions.insert(this);
  }

  ~Session() { Owner.Sessions.erase(this); }

  /// Waiting is apart from reading, so that the stop never cuts a request that
  /// has begun to arrive.
  void awaitRequest() {
    if (Buffer.size() > 0)
      return read();
    Idle = true;
    Socket.async_wait(tcp::socket::wait_read,
                      [Self = shared_from_this()](error_code Error) {
                        Self->Idle = false;
                        if (!Error)
                          Self->read();
                      });
    if (Owner.Stopping)
      closeIfIdle();
  }

  void closeIfIdle() {
    error_code Ignored;
    if (Idle && Socket.available(Ignored) == 0)
      Socket.close(Ignored);
  }

private:
  void read() {
    Request = {};
    http::async_read(Socket, Buffer, Request,
                     [Self = shared_from_this()](error_code Error, size_t) {
                       if (!Error)
                         Self->handle();
                     });
  }

  /// The session moves to a worker and back, so it always ends on the loop. The
  /// guard keeps run() from returning while it is away.
  void handle() {
    asio::post(Owner.Workers,
               [Self = shared_from_this(),
                Away = asio::make_work_guard(Owner.Loop)]() mutable {
                 work();
                 asio::io_context &Loop = Self->Owner.Loop;
                 asio::post(Loop, [Self = std::move(Self)] { Self->write(); });
               });
  }

  void write() {
    Reply = {http::status::ok, Request.version(), "done\n"};
    Reply.keep_alive(Request.keep_alive() && !Owner.Stopping);
    Reply.prepare_payload();
    http::async_write(Socket, Reply,
                      [Self = shared_from_this()](error_code Error, size_t) {
                        if (!Error && Self->Reply.keep_alive())
                          Self->awaitRequest();
                      });
  }

  Server &Owner;
  tcp::socket Socket;
  boost::beast::flat_buffer Buffer;
  http::request<http::string_body> Request;
  http::response<http::string_body> Reply;
  bool Idle = false;
};

void Server::accept() {
  Acceptor.async_accept([this](error_code Error, tcp::socket Socket) {
    if (!Error)
      std::make_shared<Session>(*this, std::move(Socket))->awaitRequest();
    if (!Stopping)
      accept();
  });
}

void Server::stop() {
  Stopping = true;
  Acceptor.close();
  for (Session *Open : Sessions)
    Open->closeIfIdle();
}

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;

  Server Web(tcp::endpoint(asio::ip::make_address(Host), std::atoi(Port)));
  Web.accept();
  std::future<void> Served =
      std::async(std::launch::async, [&] { Web.Loop.run(); });

  Stop.wait();
  asio::post(Web.Loop, [&] { Web.stop(); });
  // A stuck worker or a slow client would keep run() going without a limit.
  if (Served.wait_for(Deadline) == std::future_status::timeout)
    std::_Exit(1);
  Web.Workers.join();
}
