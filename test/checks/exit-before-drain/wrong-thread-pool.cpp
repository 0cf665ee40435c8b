// RUN: %check_shutdown %s
//
// The pool that is joined is not the one that runs the requests.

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
  Poco::ThreadPool Reports;
  HTTPServer Server(new Pages, *Requests, ServerSocket(8080),
                    new HTTPServerParams);
  Server.start();
  awaitSigterm();
  Server.stop();
  // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
  Reports.joinAll();
  return 0;
}
