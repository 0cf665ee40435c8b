// RUN: %check_shutdown %s
//
// A static counter tells the second signal from the first.

#include <libraries.h>

static void reply(evhttp_request *Request, void *) {
  evhttp_send_reply(Request, 200, "OK", nullptr);
}

static event_base *Base;

static void onTerm(evutil_socket_t, short, void *) {
  static int Seen = 0;
  if (++Seen > 1) {
    event_base_loopbreak(Base);
  } else {
    timeval Grace = {15, 0};
    event_base_loopexit(Base, &Grace);
  }
}

int main() {
  Base = event_base_new();
  evhttp *Http = evhttp_new(Base);
  evhttp_bind_socket(Http, "127.0.0.1", 8080);
  evhttp_set_gencb(Http, reply, nullptr);
  event_add(evsignal_new(Base, SIGTERM, onTerm, nullptr), nullptr);
  event_base_dispatch(Base);
}

// VERDICT: verified
