// RUN: %check_shutdown %s
//
// The stop is thrown, and the handler of that exception cuts.

#include "../Inputs/serve.h"

struct Page : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &,
                     Poco::Net::HTTPServerResponse &) override {}
};

static void runUntilStopped() {
  awaitSigterm();
  throw 0;
}

int main() {
  Poco::Net::HTTPServer Server(new FactoryOf<Page>, 8080);
  Server.start();
  try {
    runUntilStopped();
  } catch (int) {
    Server.stopAll(true);
    // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
  }
}
