// RUN: %check_shutdown %s
//
// The object that the handlers use is a local of a function that returns before
// the drain.

#include "../Inputs/sigterm.h"

static void run(httplib::Server &Server, std::thread &Listener) {
  std::string Banner = "hello";
  // CHECK-MESSAGES: :[[@LINE-1]]:15: warning: 'Banner' is destroyed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  Server.Get("/", [&Banner](const httplib::Request &, httplib::Response &Out) {
    Out.set_content(Banner, "text/plain");
  });
  Listener = std::thread([&Server] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
}

int main() {
  httplib::Server Server;
  std::thread Listener;
  run(Server, Listener);
  Server.stop();
  Listener.join();
}
