// RUN: %faulty
// RUN: %repaired
//
// Subsystems end last first, whether or not the application overrides that.
// RUN: %faulty -DOVERRIDES
// RUN: %repaired -DOVERRIDES

#include <Poco/Data/SessionPool.h>
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPRequestHandlerFactory.h>
#include <Poco/Net/HTTPServer.h>
#include <Poco/Util/ServerApplication.h>

using namespace Poco::Net;
using Poco::Util::Application;

static Poco::Data::SessionPool *Pool;

struct Purge : HTTPRequestHandler {
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &) override {
    Pool->get() << "DELETE FROM carts", Poco::Data::Keywords::now;
  }
};

struct Factory : HTTPRequestHandlerFactory {
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Purge;
  }
};

struct Storage : Poco::Util::Subsystem {
  const char *name() const override { return "storage"; }
  void initialize(Application &) override {
    Pool = new Poco::Data::SessionPool("SQLite", "shop.db");
  }
  void uninitialize() override { Pool->shutdown(); }
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
};

struct Web : Poco::Util::Subsystem {
  const char *name() const override { return "web"; }
  void initialize(Application &) override {
    Server = new HTTPServer(new Factory, 8080);
    Server->start();
  }
  void uninitialize() override { Server->stopAll(false); }
  HTTPServer *Server = nullptr;
};

struct Shop : Poco::Util::ServerApplication {
  Shop() {
#ifdef REPAIRED
    addSubsystem(new Storage);
    addSubsystem(new Web);
#else
    addSubsystem(new Web);
    addSubsystem(new Storage);
#endif
  }
#ifdef OVERRIDES
  void uninitialize() override { ServerApplication::uninitialize(); }
#endif
  int main(const std::vector<std::string> &) override {
    waitForTerminationRequest();
    return EXIT_OK;
  }
};

POCO_SERVER_MAIN(Shop)

// VERDICT: verified
