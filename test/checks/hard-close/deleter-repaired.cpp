// RUN: %check_shutdown %s
//
// The drain is the deleter of a shared_ptr.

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
  std::shared_ptr<HTTPServer> Server(new HTTPServer(new Pages, 8080),
                                     [](HTTPServer *Old) {
                                       Old->stopAll(false);
                                       delete Old;
                                     });
  Server->start();
  awaitSigterm();
}

// VERDICT: verified
