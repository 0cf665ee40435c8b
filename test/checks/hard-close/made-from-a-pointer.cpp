// RUN: %check_shutdown %s
//
// make_shared and make_unique construct, even from one pointer of their kind.

#include "../Inputs/serve.h"

struct Settings {};
struct Page : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &,
                     Poco::Net::HTTPServerResponse &) override {}
};

struct Front {
  explicit Front(std::unique_ptr<Settings>) { Server.start(); }
  Poco::Net::HTTPServer Server{new FactoryOf<Page>, 8080};
};

struct Service {
  explicit Service(std::shared_ptr<Settings>)
      : Web(std::make_unique<Front>(std::make_unique<Settings>())) {}
  std::unique_ptr<Front> Web;
};

int main() {
  auto Running = std::make_shared<Service>(std::make_shared<Settings>());
  awaitSigterm();
  Running->Web->Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-hard-close]
}
