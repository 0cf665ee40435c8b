// RUN: %check_shutdown %s
// RUN: %check_shutdown %s -- -D_GLIBCXX_DEBUG
//
// The destructor's stop is a safety net; main has drained already.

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

class Server {
public:
  Server() {
    acceptNext(Door);
    for (int I = 0; I < 2; ++I)
      Threads.emplace_back([this] { Loop.run(); });
  }
  void drain() {
    asio::post(Loop, [this] { Door.close(); });
    joinAll();
  }
  ~Server() {
    Loop.stop();
    joinAll();
  }

private:
  void joinAll() {
    for (auto &Thread : Threads)
      if (Thread.joinable())
        Thread.join();
  }

  asio::io_context Loop;
  tcp::acceptor Door{Loop, {tcp::v4(), 8080}};
  std::vector<std::thread> Threads;
};

int main() {
  Server S;
  awaitSigterm();
  S.drain();
}

// VERDICT: verified
