version: 1
library: cpprestsdk
namespaces: [web::http, web::json, pplx]

calls:
  - name: web::http::experimental::listener::http_listener::open
    role: start
    makes-threads: true
    advice: count the requests, wait until the count stays at zero and call close().wait() (see docs/recipes/cpprestsdk.cpp)
  # Waiting on the task waits for the handlers' calls, but not for their replies.
  - scope: web::http::experimental::listener::http_listener
    name: [close, destructor]
    role: cut
    advice: count the requests up to their replies, and first wait until the count stays at zero (see docs/recipes/cpprestsdk.cpp)
  - name: web::http::experimental::listener::http_listener::support
    when: {argument-count: 1}
    callback: {callable: arg0, runs: request}
  - name: web::http::experimental::listener::http_listener::support
    when: {argument-count: 2}
    callback: {callable: arg1, runs: request, http-method-from: arg0}
  - {name: web::http::http_request::method, role: request-method}
  - scope: web::http::http_headers
    name: [has, find, match, "operator[]"]
    role: read-header
    value: arg0

  # A task that nobody keeps is the usual way to reply, so this is no spawn.
  - name: [pplx::create_task, pplx::task::task, pplx::task::then]
    callback: {callable: arg0, runs: thread}
  - {scope: pplx::task, name: [wait, get], role: await}
  - {name: pplx::task_completion_event::set, role: notify}
