// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <crow.h>

int main() {
  Termination Signals;
  RequestCount Requests;
  crow::SimpleApp App;
  CROW_ROUTE(App, "/orders").methods(crow::HTTPMethod::GET)([&] {
    Requests.enter();
    crow::response Response(200);
    Requests.leave();
    return Response;
  });
  auto Running = App.signal_clear().port(8080).multithreaded().run_async();
  Signals.wait();
#ifdef REPAIRED
  Requests.waitForZero();
#endif
  App.stop();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
  Running.wait();
}

// VERDICT: verified
