// RUN: %check_shutdown %s
//
// uninitialize() runs after main() has drained.

#include <libraries.h>

using namespace Poco::Net;

static std::unique_ptr<Poco::Data::SessionPool> Pool;

struct Lookup : HTTPRequestHandler {
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &) override {
    Pool->get() << "SELECT 1";
  }
};

struct Lookups : HTTPRequestHandlerFactory {
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Lookup;
  }
};

class Service : public Poco::Util::ServerApplication {
  void uninitialize() override {
    Pool->shutdown();
    Pool.reset();
  }
  void initialize(Application &) override {
    Pool.reset(new Poco::Data::SessionPool("SQLite", "shop.db"));
  }
  int main(const std::vector<std::string> &) override {
    HTTPServer Server(new Lookups, 8080);
    Server.start();
    waitForTerminationRequest();
    Server.stopAll();
    return 0;
  }
};

int main(int Count, char **Words) { return Service().run(Count, Words); }

// VERDICT: verified
