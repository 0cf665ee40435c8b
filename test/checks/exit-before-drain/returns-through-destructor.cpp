// RUN: %check_shutdown %s
//
// A return runs the destructor, which holds the wait.

#include "../Inputs/sigterm.h"

class Web {
public:
  Web() {
    Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
      Out.status = 204;
    });
    Listener = std::thread([this] { Server.listen("127.0.0.1", 8080); });
  }
  void requestStop() { Server.stop(); }
  ~Web() { Listener.join(); }

private:
  httplib::Server Server;
  std::thread Listener;
};

int main() {
  Web Front;
  awaitSigterm();
  Front.requestStop();
  return 0;
}

// VERDICT: verified
