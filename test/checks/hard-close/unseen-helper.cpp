// RUN: %check_shutdown %s
//
// A function of the project whose body is in another file may wait.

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

void waitUntilQuiet(HTTPServer &Server);

int main() {
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  waitUntilQuiet(Server);
  Server.stopAll(true);
}

// VERDICT: unverified: undefined-call
