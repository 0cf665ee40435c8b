// RUN: %check_shutdown %s
//
// The argument that makes stopAll cut comes through a wrapper's parameter.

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

class Web {
public:
  Web() : Server(new HTTPServer(new Pages, 8080)) { Server->start(); }
  void halt(bool Force) {
    if (Force)
      Server->stopAll(true);
    // CHECK-MESSAGES: :[[@LINE-1]]:15: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
    else
      Server->stopAll(false);
  }

private:
  std::unique_ptr<HTTPServer> Server;
};

int main() {
  Web Front;
  awaitSigterm();
  Front.halt(true);
}
