// RUN: %check_shutdown %s
//
// Locals die in reverse, so the cache goes before the wrapper that waits for
// the handlers.

#include "../Inputs/sigterm.h"

class Web {
public:
  void start(httplib::Server::Handler Handler) {
    Server.Get("/", std::move(Handler));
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
  Web Front;
  std::vector<std::string> Cache{"hello"};
  // CHECK-MESSAGES: :[[@LINE-1]]:28: warning: 'Cache' is destroyed while a request handler can still use it; declare it earlier, so that it outlives the wait for that work [shutdown-pool-closed-before-drain]
  // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
  // CHECK-NOTES: :[[@LINE+8]]:1: note: it is destroyed here
  // CHECK-NOTES: :[[@LINE-19]]:12: note: the handler is registered here
  // CHECK-NOTES: :[[@LINE+3]]:27: note: it is used here
  // CHECK-NOTES: :[[@LINE-16]]:14: note: the work is waited for only here
  Front.start([&](const httplib::Request &, httplib::Response &Out) {
    Out.set_content(Cache.front(), "text/plain");
  });
  awaitSigterm();
}
