// RUN: %faulty
// RUN: %repaired
// The calls of libevent 1.4 name no loop.

#include <csignal>
#include <event.h>
#include <evhttp.h>

static void onSigterm(evutil_socket_t, short, void *) {
#ifdef REPAIRED
  timeval Delay = {20, 0};
  event_loopexit(&Delay);
#else
  event_loopbreak();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-hard-close]
#endif
}

static void onRequest(evhttp_request *Request, void *) {
  evhttp_send_reply(Request, 200, "OK", nullptr);
}

int main() {
  event_base *Loop = event_init();
  evhttp *Server = evhttp_start("127.0.0.1", 8080);
  evhttp_set_gencb(Server, onRequest, nullptr);
  event_add(evsignal_new(Loop, SIGTERM, onSigterm, nullptr), nullptr);
  event_dispatch();
  evhttp_free(Server);
}

// VERDICT: verified
