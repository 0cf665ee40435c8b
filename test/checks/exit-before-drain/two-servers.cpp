// RUN: %check_shutdown %s
//
// Of two instances of one wrapper, only the first is waited for.

#include "../Inputs/sigterm.h"

struct Web {
  void start(int Port) {
    Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
      Out.status = 204;
    });
    Listener = std::thread([this, Port] { Server.listen("127.0.0.1", Port); });
  }
  httplib::Server Server;
  std::thread Listener;
};

static Web Public, Partners;

int main() {
  Public.start(8080);
  Partners.start(8081);
  Partners.Listener.detach();
  awaitSigterm();
  Public.Server.stop();
  Partners.Server.stop();
  Public.Listener.join();
  return 0;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
}
