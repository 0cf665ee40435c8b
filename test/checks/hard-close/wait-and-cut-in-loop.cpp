// RUN: %check_shutdown %s
//
// A loop waits for each server's connections, and then cuts what is left.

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
    Server->stop();
    for (int I = 0; I < 100 && Server->currentConnections(); ++I)
      usleep(100000);
    Server->stopAll(true);
  }
}

// VERDICT: verified
