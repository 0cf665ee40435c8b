// RUN: %check_shutdown %s
//
// A wrapper's default argument asks for the cut.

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

static void halt(HTTPServer &Server, bool Abort = true) {
  Server.stopAll(Abort);
  // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
}

int main() {
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  halt(Server);
}
