// RUN: %check_shutdown %s
//
// The handler joins its helper, so the cut that ends the one ends the other.
// The cut is the one fault.

#include "../Inputs/serve.h"

struct Index {
  std::atomic<int> Hits{0};
};
static Index *Words;

struct Search : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &,
                     Poco::Net::HTTPServerResponse &) override {
    std::thread([] { ++Words->Hits; }).join();
  }
};

int main() {
  Words = new Index;
  Poco::Net::HTTPServer Server(new FactoryOf<Search>, 8080);
  Server.start();
  awaitSigterm();
  Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-hard-close]
  delete Words;
}
