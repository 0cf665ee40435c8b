// RUN: %check_shutdown %s
//
// joinAll() waits for the requests that stop() left running.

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
  Poco::ThreadPool::defaultPool().joinAll();
  return 0;
}

// VERDICT: verified
