// RUN: %check_shutdown %s --broken
//
// The statement that does not compile may be the wait.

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
  Poco::ThreadPool::defaultPool().joinA
}

// VERDICT: unverified: broken-code
