// RUN: %check_shutdown %s
//
// Twenty seconds after the listener has closed are a drain of a kind.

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
  awaitSigterm();
  Server.stop();
  std::this_thread::sleep_for(std::chrono::seconds(20));
  Server.stopAll(true);
}

// VERDICT: unverified: sleep
