// RUN: %check_shutdown %s
//
// SIGALRM bounds the drain, and a crash handler exits too; neither is the way
// SIGTERM takes.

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

static void die(int Signal) { _exit(128 + Signal); }

int main() {
  std::signal(SIGSEGV, die);
  std::signal(SIGALRM, die);
  HTTPServer Server(new Pages, 8080);
  Server.start();
  awaitSigterm();
  alarm(25);
  Server.stopAll(false);
}

// VERDICT: verified
