// RUN: %check_shutdown %s --broken
//
// The call that does not compile may be the wait.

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
  waitForRequests(Server, Undeclared);
  Server.stopAll(true);
}

// VERDICT: unverified: broken-code
