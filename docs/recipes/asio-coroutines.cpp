// Asio, with coroutines. run() returns once every coroutine has ended, so the
// stop must also wake the sessions that are idle. It speaks just enough HTTP to
// be drilled: requests have no body. With Beast, only serve() changes.
//
// One thread runs the loop, and only that one touches the server.
//
// Asio 1.22 needs the two macros to use Clang's coroutines.
//
//   c++ asio-coroutines.cpp -std=c++20 \
//     -DASIO_HAS_CO_AWAIT -DASIO_HAS_STD_COROUTINE

#include <asio/co_spawn.hpp>
#include <asio/detached.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <asio/redirect_error.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <asio/use_awaitable.hpp>
#include <asio/write.hpp>
#include <cstdlib>
#include <set>
#include <thread>

using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

class Server {
public:
  explicit Server(const tcp::endpoint &Address) : Acceptor(Loop, Address) {}

  void run() {
    co_spawn(Loop, listen(), asio::detached);
    co_spawn(Loop, stopOnSignal(), asio::detached);
    Loop.run();
    Workers.join();
  }

private:
  awaitable<void> listen() {
    while (!Stopping) {
      asio::error_code Error;
      tcp::socket Socket =
          co_await Acceptor.async_accept(redirect_error(use_awaitable, Error));
      if (Error)
        continue;
      ++Sessions;
      co_spawn(Loop, serve(std::move(Socket)),
               [this](const std::exception_ptr &) {
                 if (--Sessions == 0)
                   Watchdog.cancel();
               });
    }
  }

  /// Waiting is apart from reading, so that the stop never cuts a request that
  /// has begun to arrive.
  awaitable<bool> awaitRequest(tcp::socket &Socket) {
    if (!Stopping) {
      asio::error_code Ignored;
      Idle.insert(&Socket);
      co_await Socket.async_wait(tcp::socket::wait_read,
                                 redirect_error(use_awaitable, Ignored));
      Idle.erase(&Socket);
    }
    co_return !Stopping || Socket.available() > 0;
  }

  static awaitable<void> handle() {
    work();
    co_return;
  }

  /// An error on the socket ends the session with an exception.
  awaitable<void> serve(tcp::socket Socket) {
    std::string Input;
    bool KeepAlive = true;
    while (KeepAlive) {
      if (Input.empty() && !co_await awaitRequest(Socket))
        break;
      const size_t Size = co_await async_read_until(
          Socket, asio::dynamic_buffer(Input, 8192), "\r\n\r\n", use_awaitable);
      Input.erase(0, Size);
      co_await co_spawn(Workers, handle(), use_awaitable);

      KeepAlive = !Stopping;
      std::string Reply = "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n";
      Reply += KeepAlive ? "\r\ndone\n" : "Connection: close\r\n\r\ndone\n";
      co_await async_write(Socket, asio::buffer(Reply), use_awaitable);
    }
  }

  awaitable<void> stopOnSignal() {
    co_await Signals.async_wait(use_awaitable);
    Stopping = true;
    Acceptor.close();
    for (tcp::socket *Socket : Idle)
      Socket->cancel();

    // The last session cancels this wait, and with that the loop runs dry.
    Watchdog.expires_after(Deadline);
    while (Sessions > 0) {
      asio::error_code Cancelled;
      co_await Watchdog.async_wait(redirect_error(use_awaitable, Cancelled));
      if (!Cancelled)
        std::_Exit(1);
    }
  }

  asio::io_context Loop;
  asio::thread_pool Workers{4};
  asio::signal_set Signals{Loop, SIGTERM, SIGINT};
  tcp::acceptor Acceptor;
  asio::steady_timer Watchdog{Loop};
  std::set<tcp::socket *> Idle;
  int Sessions = 0;
  bool Stopping = false;
};

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  Server Web(tcp::endpoint(asio::ip::make_address(Host), std::atoi(Port)));
  Web.run();
}
