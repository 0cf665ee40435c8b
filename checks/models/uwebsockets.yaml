version: 1
library: uWebSockets
namespaces: [uWS, us_listen_socket_*]

calls:
  # Each thread has one loop, which runs all the apps that the thread made.
  - {name: uWS::Loop::get, returns: {singleton: the loop of uWebSockets}}
  - name: uWS::TemplatedApp::TemplatedApp
    role: attach
    object: result
    value: this
    returns: {singleton: the loop of uWebSockets}
  - name: uWS::run
    role: serve
    object: result
    returns: {singleton: the loop of uWebSockets}
    advice: have Loop::defer call us_listen_socket_close, end the WebSockets and let run() return
  - name: [uWS::TemplatedApp::run, uWS::Loop::run]
    role: serve
    advice: have Loop::defer call us_listen_socket_close, end the WebSockets and let run() return
  # The listening socket stands for its app.
  - {name: uWS::TemplatedApp::listen, callback: {callable: args, runs: now, passes: this}}
  - name: us_listen_socket_close
    role: stop-accepting
    object: arg1
    advice: let run() return first, by joining the thread that calls it
  - name: uWS::TemplatedApp::close
    role: cut
    advice: call us_listen_socket_close instead, end the WebSockets and let run() return
  - {name: uWS::Loop::defer, callback: {callable: arg0, runs: event-loop}}

  - name: uWS::TemplatedApp::get
    callback: {callable: arg1, runs: request, route: arg0, http-method: GET}
  - name: uWS::TemplatedApp::post
    callback: {callable: arg1, runs: request, route: arg0, http-method: POST}
  - name: uWS::TemplatedApp::put
    callback: {callable: arg1, runs: request, route: arg0, http-method: PUT}
  - name: uWS::TemplatedApp::patch
    callback: {callable: arg1, runs: request, route: arg0, http-method: PATCH}
  - name: uWS::TemplatedApp::del
    callback: {callable: arg1, runs: request, route: arg0, http-method: DELETE}
  - scope: uWS::TemplatedApp
    name: [any, head, options]
    callback: {callable: arg1, runs: request, route: arg0}
  - {name: uWS::TemplatedApp::ws, callback: {callable: arg1, runs: stream, route: arg0}}
  - {name: uWS::TemplatedApp::ws, role: keep-streams, advice: call end() on each WebSocket too}
  - {name: [uWS::WebSocket::end, uWS::WebSocket::close], role: end-stream}
  - scope: uWS::HttpResponse
    name: [onData, onAborted, onWritable]
    callback: {callable: arg0, runs: event-loop}
  - {name: uWS::HttpResponse::cork, callback: {callable: arg0, runs: now}}

  - {scope: uWS::HttpRequest, name: [getMethod, getCaseSensitiveMethod], role: request-method}
  - {name: uWS::HttpRequest::getHeader, role: read-header, value: arg0}
  - {name: [uWS::HttpResponse::write, uWS::WebSocket::send], role: stream-write}
