// RUN: %check_shutdown %s shutdown-missing-idempotency-key
//
// The pool only takes the request off the loop's thread; nothing is stored.

#include "../Inputs/serve.h"

static asio::thread_pool Workers(4);

static void onRequest(evhttp_request *Request, void *) {
  if (evhttp_request_get_command(Request) == EVHTTP_REQ_POST)
    asio::post(Workers,
               [Request] { evhttp_send_reply(Request, 200, "OK", nullptr); });
}

int main() {
  event_base *Loop = event_base_new();
  evhttp *Server = evhttp_new(Loop);
  evhttp_set_gencb(Server, onRequest, nullptr);
  evhttp_bind_socket(Server, "127.0.0.1", 8080);
  event_base_dispatch(Loop);
}

// VERDICT: verified
