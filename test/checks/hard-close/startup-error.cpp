// RUN: %check_shutdown %s
//
// A failed start cuts a server that has had no traffic yet.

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
  HTTPServer Server(new Pages, 8080);
  Server.start();
  try {
    pqxx::connection Probe("dbname=shop");
  } catch (const std::exception &) {
    Server.stopAll(true);
    return 1;
  }
  if (access("/etc/shop.conf", R_OK) != 0) {
    Server.stopAll(true);
    return 2;
  }
  awaitSigterm();
  Server.stopAll(false);
}

// VERDICT: verified
