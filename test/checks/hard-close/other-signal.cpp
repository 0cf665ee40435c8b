// RUN: %check_shutdown %s
//
// SIGQUIT cuts on purpose; SIGTERM drains.

#include <libraries.h>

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
  sigset_t Set;
  sigemptyset(&Set);
  sigaddset(&Set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Set, nullptr);
  int Signal;
  sigaddset(&Set, SIGQUIT);
  HTTPServer Server(new Pages, 8080);
  Server.start();
  sigwait(&Set, &Signal);
  switch (Signal) {
  case SIGQUIT:
    Server.stopAll(true);
    break;
  default:
    Server.stopAll(false);
  }
}

// VERDICT: verified
