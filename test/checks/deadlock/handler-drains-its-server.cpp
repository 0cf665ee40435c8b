// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The drain waits for every handler, the one that calls it too.

#include "../Inputs/sigterm.h"

using namespace Poco::Net;

static HTTPServer *Running;

struct Quit : HTTPRequestHandler {
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &) override {
#ifdef REPAIRED
    kill(getpid(), SIGTERM);
#else
    Running->stopAll(false);
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}waits for the very handler that calls it{{.*}} [shutdown-deadlock]
#endif
  }
};

struct Pages : HTTPRequestHandlerFactory {
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Quit;
  }
};

int main() {
  HTTPServer Server(new Pages, 8080);
  Running = &Server;
  Server.start();
  awaitSigterm();
  Server.stopAll(false);
}

// VERDICT: verified
