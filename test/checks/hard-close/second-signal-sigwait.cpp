// RUN: %check_shutdown %s
//
// While main drains, another thread waits for a second signal and cuts.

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
  auto Server = std::make_shared<HTTPServer>(new Pages, 8080);
  Server->start();
  sigwait(&Set, &Signal);
  std::thread([Server, Set] {
    int Again;
    sigwait(&Set, &Again);
    Server->stopAll(true);
  }).detach();
  Server->stopAll(false);
}

// VERDICT: verified
