// RUN: %check_shutdown %s
//
// Joining a thread that serves no request is no drain.

#include "../Inputs/sigterm.h"

using namespace Poco::Net;

struct Page : HTTPRequestHandler {
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &Out) override {
    Out.sendBuffer("ok", 2);
  }
};

struct Pages : HTTPRequestHandlerFactory {
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Page;
  }
};

int main() {
  std::atomic<bool> Done{false};
  std::thread Metrics([&] {
    while (!Done)
      usleep(1000);
  });
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  Done = true;
  Metrics.join();
  std::printf("%d connections open\n", Server.currentConnections());
  Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
}
