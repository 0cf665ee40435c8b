// RUN: %check_shutdown %s
//
// A timer ends the loop once the count of open requests is zero.

#include <libraries.h>

static event_base *Base;
static evhttp *Http;
static evhttp_bound_socket *Door;
static int Open;

static void serve(evhttp_request *Request, void *) {
  Open++;
  evhttp_request_set_on_complete_cb(
      Request, [](evhttp_request *, void *) { Open--; }, nullptr);
  evhttp_send_reply(Request, 200, "OK", nullptr);
}

static void leaveIfIdle(evutil_socket_t, short, void *) {
  if (Open > 0) {
    timeval Soon{0, 100000};
    event_base_once(Base, -1, EV_TIMEOUT, leaveIfIdle, nullptr, &Soon);
    return;
  }
  event_base_loopbreak(Base);
}

static void onTerm(evutil_socket_t, short, void *) {
  evhttp_del_accept_socket(Http, Door);
  leaveIfIdle(-1, 0, nullptr);
}

int main() {
  Base = event_base_new();
  Http = evhttp_new(Base);
  Door = evhttp_bind_socket_with_handle(Http, "127.0.0.1", 8080);
  evhttp_set_gencb(Http, serve, nullptr);
  event_add(evsignal_new(Base, SIGTERM, onTerm, nullptr), nullptr);
  event_base_dispatch(Base);
  evhttp_free(Http);
}

// VERDICT: verified
