// RUN: %check_shutdown %s
//
// The listener is removed, and the loop gets ten seconds.

#include <libraries.h>

static void reply(evhttp_request *Request, void *) {
  evhttp_send_reply(Request, 200, "OK", nullptr);
}

struct State {
  event_base *Base;
  evhttp *Http;
  evhttp_bound_socket *Door;
};

static void onTerm(evutil_socket_t, short, void *Context) {
  State *S = (State *)Context;
  evhttp_del_accept_socket(S->Http, S->Door);
  struct timeval Delay = {10, 0};
  event_base_loopexit(S->Base, &Delay);
}

int main() {
  State S;
  S.Base = event_base_new();
  S.Http = evhttp_new(S.Base);
  S.Door = evhttp_bind_socket_with_handle(S.Http, "127.0.0.1", 8080);
  evhttp_set_gencb(S.Http, reply, NULL);
  event_add(evsignal_new(S.Base, SIGTERM, onTerm, &S), NULL);
  event_base_dispatch(S.Base);
  evhttp_free(S.Http);
  event_base_free(S.Base);
}

// VERDICT: verified
