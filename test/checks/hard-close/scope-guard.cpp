// RUN: %check_shutdown %s
//
// A scope guard cuts the server when main ends.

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

template <class Action> struct Finally {
  Action Run;
  ~Finally() { Run(); }
};
template <class Action> Finally(Action) -> Finally<Action>;

int main() {
  HTTPServer Server(new Pages, 8080);
  Server.start();
  Finally Guard{[&] { Server.stopAll(true); }};
  // CHECK-MESSAGES: :[[@LINE-1]]:30: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
  awaitSigterm();
}
