// RUN: %check_shutdown %s
//
// The cut follows a bounded wait for the count of sessions.

#include "../Inputs/sigterm.h"

using asio::ip::tcp;

static std::mutex Mutex;
static std::condition_variable Idle;
static int Live = 0;

struct Session : std::enable_shared_from_this<Session> {
  explicit Session(tcp::socket Peer) : Socket(std::move(Peer)) {
    std::lock_guard<std::mutex> Lock(Mutex);
    ++Live;
  }
  ~Session() {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (--Live == 0)
      Idle.notify_all();
  }
  void start() {
    asio::async_write(Socket, asio::buffer("hello"),
                      [Self = shared_from_this()](std::error_code, size_t) {});
  }
  tcp::socket Socket;
};

static void acceptNext(tcp::acceptor &Door) {
  Door.async_accept([&Door](std::error_code Error, tcp::socket Peer) {
    if (Error)
      return;
    std::make_shared<Session>(std::move(Peer))->start();
    acceptNext(Door);
  });
}

int main() {
  asio::io_context Loop;
  tcp::acceptor Door(Loop, {tcp::v4(), 8080});
  acceptNext(Door);
  std::thread Runner([&] { Loop.run(); });
  awaitSigterm();
  asio::post(Loop, [&] { Door.close(); });
  {
    std::unique_lock<std::mutex> Lock(Mutex);
    Idle.wait_for(Lock, std::chrono::seconds(20), [] { return Live == 0; });
  }
  Loop.stop();
  Runner.join();
}

// VERDICT: verified
