// RUN: %check_shutdown %s
// RUN: %check_shutdown %s -- -D_GLIBCXX_DEBUG
//
// A loop cuts each server of a list, and then waits for its threads.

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
  std::vector<std::unique_ptr<HTTPServer>> Servers;
  for (unsigned short Port : {8080, 8081})
    Servers.emplace_back(new HTTPServer(new Pages, Port));
  for (auto &Server : Servers)
    Server->start();
  awaitSigterm();
  for (auto &Server : Servers) {
    Server->stopAll(true);
    // CHECK-MESSAGES: :[[@LINE-1]]:13: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
    Poco::ThreadPool::defaultPool().joinAll();
  }
}
