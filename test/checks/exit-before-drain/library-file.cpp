// RUN: %check_shutdown %s
//
// With no main in view, the caller may wait.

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

void serveUntilSigterm() {
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  Server.stop();
}

// VERDICT: nothing to verify
