version: 1
library: Proxygen
namespaces: [proxygen, wangle]

calls:
  # Both servers take their signals from a field of their options.
  - name: proxygen::HTTPServer::start
    role: serve
    signals-configurable: true
    advice: call stopListening(), count the requests, wait until the count stays at zero and call stop() (see docs/recipes/InFlight.h)
  - name: proxygen::HTTPServer::stopListening
    role: stop-accepting
    advice: count the requests, wait until the count stays at zero and call stop() (see docs/recipes/InFlight.h)
  - name: proxygen::HTTPServer::stop
    role: cut
    advice: call stopListening() first, count the requests and wait until the count stays at zero (see docs/recipes/InFlight.h)
  - name: proxygen::coro::HTTPServer::start
    role: serve
    signals: SIGINT
    signals-configurable: true
    advice: add SIGTERM to the configuration's shutdownOnSignals
  - name: proxygen::coro::HTTPServer::drain
    role: stop-accepting
    advice: let start() return first, by joining the thread that calls it
  - name: proxygen::coro::HTTPServer::forceStop
    role: cut
    advice: call drain() instead, and let start() return

  - {scope: proxygen::HTTPMessage, name: [getMethod, getMethodString], role: request-method}
  - {scope: proxygen::HTTPHeaders, name: [getSingleOrEmpty, exists], role: read-header, value: arg0}

overrides:
  - {base: proxygen::RequestHandlerFactory, methods: onRequest, created-by-framework: true}
  - {base: proxygen::RequestHandler, methods: [onRequest, onBody, onEOM, requestComplete, onError]}
