// RUN: %check_shutdown %s
//
// exit does not run the local's destructor, which holds the wait.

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
  std::exit(0);
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'exit' ends the process while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
}
