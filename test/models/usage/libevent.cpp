// RUN: %faulty
// RUN: %repaired

#include <csignal>
#include <event2/event.h>
#include <event2/http.h>

static event_base *Base;
static evhttp *Http;
static evhttp_bound_socket *Listener;
static event *Signal;

static void onRequest(evhttp_request *Request, void *) {
  evhttp_send_reply(Request, HTTP_OK, "OK", nullptr);
}

static void onSignal(evutil_socket_t, short, void *) {
#ifdef REPAIRED
  evhttp_del_accept_socket(Http, Listener);
  evsignal_del(Signal);
#else
  event_base_loopexit(Base, nullptr);
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}remove the listener{{.*}}[shutdown-hard-close]
#endif
}

int main() {
  Base = event_base_new();
  Http = evhttp_new(Base);
  evhttp_set_gencb(Http, onRequest, nullptr);
  Listener = evhttp_bind_socket_with_handle(Http, "127.0.0.1", 8080);
  Signal = evsignal_new(Base, SIGTERM, onSignal, nullptr);
  evsignal_add(Signal, nullptr);
  event_base_dispatch(Base);
  evhttp_free(Http);
  event_free(Signal);
  event_base_free(Base);
}

// VERDICT: verified
