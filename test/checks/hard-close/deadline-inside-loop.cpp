// RUN: %check_shutdown %s
//
// The cut is written above the loop's sleep, but runs only at the deadline.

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
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  Server.stop();
  const auto Limit =
      std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (Server.currentConnections() > 0) {
    if (std::chrono::steady_clock::now() > Limit) {
      Server.stopAll(true);
      break;
    }
    usleep(50000);
  }
}

// VERDICT: verified
