// RUN: %check_shutdown %s
//
// stopAll(true) aborts the requests; the fix asks it to wait for them.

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

class Service : public Poco::Util::ServerApplication {
  int main(const std::vector<std::string> &) override {
    HTTPServer Server(new Pages, 8080);
    Server.start();
    waitForTerminationRequest();
    Server.stopAll(true);
    // CHECK-MESSAGES: :[[@LINE-1]]:12: warning: 'stopAll' cuts the requests in flight, and nothing has waited for them; call stopAll(false), once no connection is queued (see docs/recipes/poco.cpp) [shutdown-hard-close]
    // CHECK-NOTES: :[[@LINE-3]]:5: note: SIGTERM arrives here
    // CHECK-NOTES: :[[@LINE-5]]:12: note: the server runs from here
    return 0;
  }
};

int main(int Count, char **Words) {
  Service App;
  return App.run(Count, Words);
}

// CHECK-FIXES: Server.stopAll(false);
