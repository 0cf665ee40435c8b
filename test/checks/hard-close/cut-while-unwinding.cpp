// RUN: %check_shutdown %s
//
// The scope is left by an exception, which runs the guard's destructor.

#include "../Inputs/serve.h"

struct Page : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &,
                     Poco::Net::HTTPServerResponse &) override {}
};

struct Guard {
  ~Guard() {
    Server.stopAll(true);
    // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
  }
  Poco::Net::HTTPServer &Server;
};

int main() {
  Poco::Net::HTTPServer Server(new FactoryOf<Page>, 8080);
  Server.start();
  try {
    Guard Stopper{Server};
    awaitSigterm();
    throw 0;
  } catch (int) {
  }
}
