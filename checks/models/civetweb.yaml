version: 1
library: civetweb
namespaces: [CivetServer, CivetHandler, CivetAuthHandler, CivetWebSocketHandler]

calls:
  - name: [mg_start, mg_start2]
    role: start
    makes-threads: true
    object: result
    advice: count the connections, wait until the count stays at zero and call mg_stop (see docs/recipes/civetweb.cpp)
  - name: CivetServer::CivetServer
    role: start
    makes-threads: true
    advice: count the connections, wait until the count stays at zero and call close() (see docs/recipes/civetweb.cpp)
  # These wait for the handlers, but nothing is written once they have begun.
  - name: [mg_stop, CivetServer::close, CivetServer::~CivetServer]
    role: cut
    advice: count the connections, and first wait until the count stays at zero (see docs/recipes/civetweb.cpp)

  # The callbacks of mg_callbacks, such as begin_request and connection_close.
  - {name: mg_start, object: result, callback: {callable: arg0, runs: request}}
  - name: mg_set_request_handler
    callback: {callable: arg2, runs: request, route: arg1, passes: [none, arg3]}
  - name: mg_set_auth_handler
    callback: {callable: arg2, runs: middleware, passes: [none, arg3]}
  - name: mg_set_websocket_handler
    callback: {callable: arg3, runs: stream, passes: [none, arg6]}
  - name: mg_set_websocket_handler
    callback: {callable: arg4, runs: stream, passes: [none, none, none, none, arg6]}
  - {name: CivetServer::add*Handler, role: attach, value: arg1}

  - {name: [mg_get_header, CivetServer::getHeader], role: read-header, value: arg1}
  - {name: CivetServer::getMethod, role: request-method}
  - {name: [mg_write, mg_printf, mg_send_chunk, mg_websocket_write], role: stream-write}

overrides:
  - {base: CivetHandler, methods: handleGet, http-method: GET}
  - {base: CivetHandler, methods: handleHead, http-method: HEAD}
  - {base: CivetHandler, methods: handlePost, http-method: POST}
  - {base: CivetHandler, methods: handlePut, http-method: PUT}
  - {base: CivetHandler, methods: handlePatch, http-method: PATCH}
  - {base: CivetHandler, methods: handleDelete, http-method: DELETE}
  - {base: CivetHandler, methods: handleOptions, http-method: OPTIONS}
  - {base: CivetAuthHandler, methods: authorize, runs: middleware}
  - base: CivetWebSocketHandler
    methods: [handleConnection, handleReadyState, handleData, handleClose]
    runs: stream
