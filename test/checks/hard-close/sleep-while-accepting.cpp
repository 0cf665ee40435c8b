// RUN: %check_shutdown %s
//
// The pause lets traffic move away, but the server still accepts during it, so
// nothing waits for the last requests. Known gap: a sleep of a second or more
// before the cut is a doubt, even then.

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
  std::this_thread::sleep_for(std::chrono::seconds(5));
  Server.stopAll(true);
  // FIXME: This is a fault of shutdown-hard-close.
}

// VERDICT: unverified: sleep
