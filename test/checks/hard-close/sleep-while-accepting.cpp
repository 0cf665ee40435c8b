// RUN: %check_shutdown %s
// XFAIL: *
//
// The pause lets traffic move away, but the server still accepts during it, so
// nothing waits for the last requests. Known gap: any sleep of a second or more
// before the cut counts as a wait.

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
  std::this_thread::sleep_for(std::chrono::seconds(5));
  Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
}
