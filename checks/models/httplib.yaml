version: 1
library: cpp-httplib
namespaces: httplib

calls:
  - scope: httplib::Server
    name: [listen, listen_after_bind]
    role: serve
    makes-threads: true
    advice: call stop() once no connection waits for a worker, and let listen() return (see docs/recipes/httplib.cpp)
  # stop() swaps an atomic and closes the socket. listen() does the waiting.
  - name: httplib::Server::stop
    role: stop-accepting
    signal-safe: true
    advice: let listen() return first, by joining the thread that calls it (see docs/recipes/httplib.cpp)

  - name: httplib::Server::Get
    callback: {callable: arg1, runs: request, route: arg0, http-method: GET}
  - name: httplib::Server::Post
    callback: {callable: arg1, runs: request, route: arg0, http-method: POST}
  - name: httplib::Server::Put
    callback: {callable: arg1, runs: request, route: arg0, http-method: PUT}
  - name: httplib::Server::Patch
    callback: {callable: arg1, runs: request, route: arg0, http-method: PATCH}
  - name: httplib::Server::Delete
    callback: {callable: arg1, runs: request, route: arg0, http-method: DELETE}
  - name: httplib::Server::Options
    callback: {callable: arg1, runs: request, route: arg0, http-method: OPTIONS}
  - scope: httplib::Server
    name: [set_pre_routing_handler, set_pre_request_handler]
    callback: {callable: arg0, runs: middleware}
  - scope: httplib::Server
    name: [set_post_routing_handler, set_error_handler, set_exception_handler,
           set_file_request_handler, set_logger]
    callback: {callable: arg0, runs: request}

  - scope: httplib::Request
    name: [get_header_value, has_header, get_header_value_count]
    role: read-header
    value: arg0

  # The server stops calling a provider that returns. Only one that loops inside
  # a single call can hold the drain.
  - scope: httplib::Response
    name: [set_content_provider, set_chunked_content_provider]
    callback: {callable: args, runs: stream}
  - name: httplib::Server::WebSocket
    callback: {callable: arg1, runs: stream, route: arg0}
  # These are std::function members, called like methods.
  - name: httplib::DataSink::write
    role: stream-write
  - name: [httplib::DataSink::is_writable, httplib::Request::is_connection_closed]
    role: peer-state
  - name: httplib::ws::WebSocket::send
    role: stream-write
  - name: httplib::ws::WebSocket::read
    role: stream-read
  - name: httplib::ws::WebSocket::is_open
    role: peer-state

  - name: httplib::ThreadPool::enqueue
    role: send
    callback: {callable: arg0, runs: event-loop}
  - name: httplib::ThreadPool::shutdown
    role: wait
  - name: httplib::ThreadPool::shutdown
    role: close

types:
  - {name: httplib::ThreadPool, kind: executor}
