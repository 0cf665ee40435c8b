// RUN: %check_shutdown %s
//
// main polls the connections, and cuts once the handler has counted two
// signals.

#include <libraries.h>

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

static std::atomic<int> Signals{0};

int main() {
  std::signal(SIGTERM, [](int) { ++Signals; });
  HTTPServer Server(new Pages, 8080);
  Server.start();
  while (Signals == 0)
    usleep(1000);
  Server.stop();
  while (true) {
    if (Signals > 1) {
      Server.stopAll(true);
      break;
    }
    if (Server.currentConnections() == 0)
      break;
    usleep(1000);
  }
}

// VERDICT: verified
