// RUN: %check_shutdown %s
//
// The handler that exits is installed only once the first signal has come.

#include "../Inputs/sigterm-flag.h"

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

static void quitNow(int) { _exit(1); }

int main() {
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  std::signal(SIGTERM, quitNow);
  Server.stopAll(false);
}

// VERDICT: verified
