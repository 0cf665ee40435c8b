// RUN: %check_shutdown %s
//
// exit runs the destructor of a singleton, which drains.

#include "../Inputs/sigterm.h"

class Web {
public:
  static Web &get() {
    static Web Only;
    return Only;
  }
  void start() {
    Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
      Out.status = 204;
    });
    Listener = std::thread([this] { Server.listen("127.0.0.1", 8080); });
  }
  ~Web() {
    Server.stop();
    Listener.join();
  }

private:
  httplib::Server Server;
  std::thread Listener;
};

int main() {
  Web::get().start();
  awaitSigterm();
  std::exit(0);
}

// VERDICT: verified
