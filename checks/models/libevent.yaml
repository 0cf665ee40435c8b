version: 1
library: libevent
namespaces: [event_base_*, evhttp_*, evconnlistener_*, bufferevent_*, evbuffer_*]

types:
  - {name: event_base, kind: event-loop}

calls:
  - name: event_base_dispatch
    role: serve
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  # With EVLOOP_ONCE or EVLOOP_NONBLOCK it returns by itself. 4 is EVLOOP_NO_EXIT_ON_EMPTY.
  - name: event_base_loop
    role: start
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: event_base_loop
    when: {argument: arg1, equals: 0}
    role: serve
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: event_base_loop
    when: {argument: arg1, equals: 4}
    role: serve
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: event_base_loopbreak
    role: cut
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  # With no delay, even a reply that was already sent is lost.
  - name: event_base_loopexit
    role: drain
    time: arg1
    blocks: false
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  # The calls of libevent 1.4 work on the one loop that event_init makes.
  - name: [event_init, event_dispatch, event_loopbreak, event_loopexit, evhttp_start]
    returns: {singleton: libevent's current base}
  - name: event_dispatch
    role: serve
    object: result
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: event_loopbreak
    role: cut
    object: result
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: event_loopexit
    role: drain
    object: result
    time: arg0
    blocks: false
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: evhttp_start
    role: accept
    object: result
    advice: remove the listener, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: evhttp_free
    role: cut
    advice: call evhttp_del_accept_socket, and free the server once every response is written (see docs/recipes/libevent.cpp)
  - name: [evhttp_del_accept_socket, evconnlistener_disable, evconnlistener_free]
    role: stop-accepting
    advice: first let the loop run until every response is written (see docs/recipes/libevent.cpp)

  - name: [evhttp_bind_socket*, evhttp_accept_socket*, evhttp_bind_listener]
    role: accept
    advice: call evhttp_del_accept_socket, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: [evconnlistener_new, evconnlistener_new_bind, evconnlistener_set_cb]
    role: accept
    callback: {callable: arg1, runs: event-loop, passes: [none, none, none, none, arg2]}
    advice: call evconnlistener_disable, and end the loop once every response is written (see docs/recipes/libevent.cpp)
  - name: evhttp_set_cb
    callback: {callable: arg2, runs: request, route: arg1, passes: [none, arg3]}
  - name: evhttp_set_gencb
    callback: {callable: arg1, runs: request, passes: [none, arg2]}
  - name: [evhttp_request_set_on_complete_cb, evhttp_connection_set_closecb]
    callback: {callable: arg1, runs: event-loop, passes: [none, arg2]}
  - {name: bufferevent_setcb, callback: {callable: arg1, runs: event-loop, passes: [arg0, arg4]}}
  - {name: bufferevent_setcb, callback: {callable: arg2, runs: event-loop, passes: [arg0, arg4]}}
  - {name: bufferevent_setcb, callback: {callable: arg3, runs: event-loop, passes: [arg0, none, arg4]}}

  # evsignal_new and evtimer_new are macros over event_new. Its flags are
  # EV_READ 2, EV_WRITE 4, EV_SIGNAL 8 and EV_PERSIST 16. A timer has descriptor -1.
  - name: event_new
    when: {argument: arg2, has-bits: 8}
    role: handle-signal
    signals-from: arg1
    callback: {callable: arg3, runs: event-loop, passes: [arg1, none, arg4]}
  - name: event_new
    when: {argument: arg2, has-bits: 2}
    callback: {callable: arg3, runs: event-loop, passes: [none, none, arg4]}
  - name: event_new
    when: {argument: arg2, has-bits: 4}
    callback: {callable: arg3, runs: event-loop, passes: [none, none, arg4]}
  - name: event_new
    when: {argument: arg1, equals: -1}
    object: result
    callback: {callable: arg3, runs: event-loop, passes: [none, none, arg4], delayed: true}
  - {name: event_assign, role: attach, value: arg1}
  - name: event_assign
    when: {argument: arg3, has-bits: 8}
    role: handle-signal
    signals-from: arg2
    callback: {callable: arg4, runs: event-loop, passes: [arg2, none, arg5]}
  - name: event_assign
    when: {argument: arg3, has-bits: 2}
    callback: {callable: arg4, runs: event-loop, passes: [none, none, arg5]}
  - name: event_assign
    when: {argument: arg2, equals: -1}
    callback: {callable: arg4, runs: event-loop, passes: [none, none, arg5], delayed: true}
  - {name: event_add, role: set-timer, time: arg1}
  - name: event_base_once
    time: arg5
    callback: {callable: arg3, runs: event-loop, passes: [none, none, arg4], delayed: true}

  - {name: evhttp_request_get_command, role: request-method}
  - {name: evhttp_find_header, role: read-header, value: arg1}
  - {name: evhttp_send_reply_chunk*, role: stream-write}
  - {name: evhttp_get_connection_count, role: in-flight}
