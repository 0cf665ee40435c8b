// RUN: %check_shutdown %s
//
// The context stops when the set of sessions is empty, at the signal or when
// the last one ends.

#include <libraries.h>
#include <set>

using asio::ip::tcp;

class Server {
public:
  void run() {
    Signals.async_wait([this](std::error_code, int) {
      Door.close();
      Closing = true;
      stopIfIdle();
    });
    accept();
    Loop.run();
  }

private:
  void accept() {
    Door.async_accept([this](std::error_code Error, tcp::socket Peer) {
      if (Error)
        return;
      auto Socket = std::make_shared<tcp::socket>(std::move(Peer));
      Sessions.insert(Socket);
      asio::async_write(*Socket, asio::buffer("hello"),
                        [this, Socket](std::error_code, size_t) {
                          Sessions.erase(Socket);
                          stopIfIdle();
                        });
      accept();
    });
  }
  void stopIfIdle() {
    if (Closing && Sessions.empty())
      Loop.stop();
  }

  asio::io_context Loop;
  tcp::acceptor Door{Loop, {tcp::v4(), 8080}};
  asio::signal_set Signals{Loop, SIGINT, SIGTERM};
  std::set<std::shared_ptr<tcp::socket>> Sessions;
  bool Closing = false;
};

int main() { Server().run(); }

// VERDICT: verified
