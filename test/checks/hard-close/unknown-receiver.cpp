// RUN: %check_shutdown %s
//
// Nothing says which sink the library hands back, but no sink in view waits.

#include "../Inputs/serve.h"

struct Sink {
  virtual void put(const char *Line) = 0;
};
struct Console : Sink {
  void put(const char *Line) override { std::puts(Line); }
};

struct Page : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &,
                     Poco::Net::HTTPServerResponse &) override {}
};

int main() {
  Console Out;
  pthread_setspecific(0, &Out);
  Poco::Net::HTTPServer Server(new FactoryOf<Page>, 8080);
  Server.start();
  awaitSigterm();
  static_cast<Sink *>(pthread_getspecific(0))->put("bye");
  Server.stopAll(true);
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
}
