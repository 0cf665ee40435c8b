// RUN: %check_shutdown %s
//
// The wrapper could cut, but its only caller asks it to wait.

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
    else
      Server->stopAll(false);
  }

private:
  std::unique_ptr<HTTPServer> Server;
};

int main() {
  Web Front;
  awaitSigterm();
  Front.halt(false);
}

// VERDICT: verified
