// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <civetweb.h>

static int hello(mg_connection *Connection, void *Data) {
  auto *Requests = static_cast<RequestCount *>(Data);
  Requests->enter();
  mg_printf(Connection, "HTTP/1.1 204 No Content\r\n\r\n");
  Requests->leave();
  return 204;
}

int main() {
  Termination Signals;
  RequestCount Requests;
  const char *Options[] = {"listening_ports", "127.0.0.1:8080", nullptr};
  mg_context *Server = mg_start(nullptr, nullptr, Options);
  if (!Server)
    return 1;
  mg_set_request_handler(Server, "/", hello, &Requests);
  Signals.wait();
#ifdef REPAIRED
  Requests.waitForZero();
#endif
  mg_stop(Server);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the connections{{.*}}[shutdown-hard-close]
}

// VERDICT: verified
