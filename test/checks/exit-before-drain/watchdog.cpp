// RUN: %check_shutdown %s
//
// A watchdog exits only when the drain has outlasted its time.

#include "../Inputs/sigterm.h"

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
  std::thread([] {
    std::this_thread::sleep_for(std::chrono::seconds(25));
    std::_Exit(1);
  }).detach();
  Server.stopAll(false);
}

// VERDICT: verified
