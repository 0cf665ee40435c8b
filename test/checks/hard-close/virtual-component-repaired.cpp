// RUN: %check_shutdown %s
//
// The override closes the acceptor on the loop, and waits for the sessions.

#include "../Inputs/sigterm.h"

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

struct Component {
  virtual ~Component() = default;
  virtual void start() = 0;
  virtual void finish() = 0;
};

class Listener : public Component {
  void start() override {
    acceptNext(Door);
    Runner = std::thread([this] { Loop.run(); });
  }
  void finish() override {
    asio::post(Loop, [this] { Door.close(); });
    Runner.join();
  }

  asio::io_context Loop;
  tcp::acceptor Door{Loop, {tcp::v4(), 8080}};
  std::thread Runner;
};

int main() {
  std::vector<std::unique_ptr<Component>> Parts;
  Parts.push_back(std::make_unique<Listener>());
  for (auto &Part : Parts)
    Part->start();
  awaitSigterm();
  for (auto &Part : Parts)
    Part->finish();
}

// VERDICT: verified
