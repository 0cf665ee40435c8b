// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <cpprest/http_listener.h>

using namespace web::http;

int main() {
  Termination Signals;
  RequestCount Requests;
  experimental::listener::http_listener Listener("http://127.0.0.1:8080/");
  Listener.support(methods::GET, [&](http_request Request) {
    Requests.enter();
    Request.reply(status_codes::OK).wait();
    Requests.leave();
  });
  Listener.open().wait();
  Signals.wait();
#ifdef REPAIRED
  Requests.waitForZero();
#endif
  Listener.close().wait();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
}

// VERDICT: verified
