// RUN: %check_shutdown %s
//
// The session pool is shut down after the drain.

#include <libraries.h>

using namespace Poco::Net;

struct Lookup : HTTPRequestHandler {
  explicit Lookup(Poco::Data::SessionPool &Pool) : Pool(Pool) {}
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &) override {
    Poco::Data::Session Session = Pool.get();
    Session << "SELECT 1";
  }
  Poco::Data::SessionPool &Pool;
};

struct Lookups : HTTPRequestHandlerFactory {
  explicit Lookups(Poco::Data::SessionPool &Pool) : Pool(Pool) {}
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Lookup(Pool);
  }
  Poco::Data::SessionPool &Pool;
};

class Service : public Poco::Util::ServerApplication {
  int main(const std::vector<std::string> &) override {
    Poco::Data::SessionPool Pool("SQLite", "shop.db");
    HTTPServer Server(new Lookups(Pool), 8080);
    Server.start();
    waitForTerminationRequest();
    Server.stopAll(false);
    Pool.shutdown();
    return 0;
  }
};

int main(int Count, char **Words) { return Service().run(Count, Words); }

// VERDICT: verified
