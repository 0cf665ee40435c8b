// RUN: %check_shutdown %s
//
// Ten milliseconds let no request finish.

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
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  Server.stop();
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
}
