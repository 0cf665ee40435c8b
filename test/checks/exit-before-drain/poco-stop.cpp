// RUN: %check_shutdown %s
//
// Poco's stop() returns at once, and so does main.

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
  // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'main' returns while requests are still in flight; stop once no connection is queued, and call joinAll() on the server's thread pool (see docs/recipes/poco.cpp) [shutdown-exit-before-drain]
  // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
  // CHECK-NOTES: :[[@LINE+2]]:3: note: the process ends here
  // CHECK-NOTES: :[[@LINE-6]]:10: note: the server runs from here
  return 0;
}
