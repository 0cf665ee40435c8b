// RUN: %check_shutdown %s
//
// The cut is the last of a counted number of tries.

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
  for (int Tries = 0; Server.currentConnections() > 0; ++Tries) {
    if (Tries == 200)
      Server.stopAll(true);
    usleep(100000);
  }
}

// VERDICT: verified
