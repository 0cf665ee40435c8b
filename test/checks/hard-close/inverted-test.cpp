// RUN: %check_shutdown %s
//
// The test of the count is the wrong way round: the cut comes when requests are
// in flight.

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
  if (Server.currentConnections() > 0)
    Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:12: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
  Poco::ThreadPool::defaultPool().joinAll();
}
