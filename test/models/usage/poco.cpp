// RUN: %faulty
// RUN: %repaired

#include <Poco/Data/SessionPool.h>
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPRequestHandlerFactory.h>
#include <Poco/Net/HTTPServer.h>
#include <Poco/Util/ServerApplication.h>

using namespace Poco::Net;
using Poco::Data::SessionPool;

struct Purge : HTTPRequestHandler {
  explicit Purge(SessionPool &Pool) : Pool(Pool) {}
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &) override {
    Poco::Data::Session Session = Pool.get();
    Session << "DELETE FROM carts", Poco::Data::Keywords::now;
  }
  SessionPool &Pool;
};

struct Factory : HTTPRequestHandlerFactory {
  explicit Factory(SessionPool &Pool) : Pool(Pool) {}
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Purge(Pool);
  }
  SessionPool &Pool;
};

struct Shop : Poco::Util::ServerApplication {
  int main(const std::vector<std::string> &) override {
    Poco::SharedPtr<SessionPool> Pool;
    Pool.assign(new SessionPool("SQLite", "shop.db"));
    HTTPServer Server(new Factory(*Pool), 8080);
    Server.start();
    waitForTerminationRequest();
#ifdef REPAIRED
    Server.stopAll(false);
    Pool->shutdown();
#else
    Pool->shutdown();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
    Server.stopAll(false);
#endif
    return EXIT_OK;
  }
};

POCO_SERVER_MAIN(Shop)

// VERDICT: verified
