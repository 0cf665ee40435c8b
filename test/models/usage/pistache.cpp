// RUN: %faulty -fdelayed-template-parsing
// RUN: %repaired -fdelayed-template-parsing

#include "Inputs/service.h"
#include <pistache/endpoint.h>
#include <pistache/router.h>

using namespace Pistache;

struct Orders {
  void list(const Rest::Request &, Http::ResponseWriter Response) {
    Requests.enter();
    Response.send(Http::Code::Ok);
    Requests.leave();
  }
  RequestCount Requests;
};

int main() {
  Termination Signals;
  Orders Api;
  Rest::Router Router;
  Rest::Routes::Get(Router, "/orders", Rest::Routes::bind(&Orders::list, &Api));
  Http::Endpoint Server(Address("127.0.0.1:8080"));
  Server.init(Http::Endpoint::options().threads(2));
  Server.setHandler(Router.handler());
  Server.serveThreaded();
  Signals.wait();
#ifdef REPAIRED
  Api.Requests.waitForZero();
#endif
  Server.shutdown();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
}

// VERDICT: verified
