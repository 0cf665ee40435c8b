// RUN: %check_shutdown %s
//
// The server's own pool is joined.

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

int main() {
  auto *Requests = new Poco::ThreadPool;
  HTTPServer Server(new Pages, *Requests, ServerSocket(8080),
                    new HTTPServerParams);
  Server.start();
  awaitSigterm();
  Server.stop();
  Requests->joinAll();
  return 0;
}

// VERDICT: verified
