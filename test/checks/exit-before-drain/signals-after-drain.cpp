// RUN: %check_shutdown %s
//
// The drain's thread reports when it has drained.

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

static std::atomic<bool> Done{false};

int main() {
  auto *Server = new HTTPServer(new Pages, 8080);
  Server->start();
  std::thread([Server] {
    awaitSigterm();
    Server->stopAll(false);
    Done = true;
  }).detach();
  while (!Done)
    usleep(1000);
  return 0;
}

// VERDICT: verified
