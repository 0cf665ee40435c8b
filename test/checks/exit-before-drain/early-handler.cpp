// RUN: %check_shutdown %s
//
// The handler that exits serves only during start-up, and is replaced before
// the server starts.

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
  std::signal(SIGTERM, [](int) { _exit(0); });
  pqxx::connection Link("dbname=shop");
  std::signal(SIGTERM, [](int) { Signalled = 1; });
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  Server.stopAll(false);
}

// VERDICT: verified
