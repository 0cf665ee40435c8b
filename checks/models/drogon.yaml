version: 1
library: Drogon
namespaces: [drogon, trantor]

types:
  - {name: [drogon::orm::DbClient, drogon::nosql::RedisClient], kind: client}

calls:
  - {name: [drogon::app, drogon::HttpAppFramework::instance], returns: {singleton: drogon::app()}}
  - {name: drogon::HttpAppFramework::getLoop, returns: {same: this}}
  # The default handlers call quit().
  - name: drogon::HttpAppFramework::run
    role: serve
    signals: [SIGINT, SIGTERM]
    cuts-on-signal: true
    makes-threads: true
    advice: call disableSigtermHandling() and take the signal yourself, count the requests, wait until the count stays at zero and call quit() (see docs/recipes/InFlight.h)
  - name: drogon::HttpAppFramework::quit
    role: cut
    signal-safe: true
    advice: count the requests, and first wait until the count stays at zero (see docs/recipes/InFlight.h)
  - {name: drogon::HttpAppFramework::getConnectionCount, role: in-flight}
  - {name: drogon::HttpAppFramework::disableSigtermHandling, role: clear-signals}
  - name: drogon::HttpAppFramework::setTermSignalHandler
    role: handle-signal
    signals: SIGTERM
    callback: {callable: arg0, runs: signal}
  # That handler takes the place of quit().
  - {name: drogon::HttpAppFramework::setTermSignalHandler, role: clear-signals}
  - name: drogon::HttpAppFramework::setIntSignalHandler
    role: handle-signal
    signals: SIGINT
    callback: {callable: arg0, runs: signal}

  - scope: drogon::HttpAppFramework
    name: [registerHandler, registerHandlerViaRegex]
    callback: {callable: arg1, runs: request, route: arg0, http-method-from: arg2}
  - {name: drogon::HttpAppFramework::setDefaultHandler, callback: {callable: arg0, runs: request}}
  - scope: drogon::HttpAppFramework
    name: [registerSyncAdvice, registerPreRoutingAdvice, registerPostRoutingAdvice,
           registerPreHandlingAdvice]
    callback: {callable: arg0, runs: middleware}
  - scope: drogon::HttpAppFramework
    name: [registerController, registerFilter, registerMiddleware]
    role: attach
    value: arg0
  - name: [drogon::HttpAppFramework::registerBeginningAdvice, trantor::EventLoop::runInLoop,
           trantor::EventLoop::queueInLoop]
    callback: {callable: arg0, runs: event-loop}
  - scope: trantor::EventLoop
    name: [runAfter, runEvery]
    time: arg0
    callback: {callable: arg1, runs: event-loop, delayed: true}

  - {scope: drogon::HttpRequest, name: [method, getMethod, methodString], role: request-method}
  - {name: drogon::HttpRequest::getHeader, role: read-header, value: arg0}
  - scope: drogon::HttpResponse
    name: [newStreamResponse, newAsyncStreamResponse]
    callback: {callable: arg0, runs: stream}
  - {name: [drogon::ResponseStream::send, drogon::WebSocketConnection::send], role: stream-write}
  - {scope: drogon::WebSocketConnection, name: [connected, disconnected], role: peer-state}

  - {name: drogon::orm::DbClient::execSql*, role: store, value: arg0}
  - {name: [drogon::orm::DbClient::closeAll, drogon::nosql::RedisClient::closeAll], role: close}

overrides:
  - base: [drogon::HttpControllerBase, drogon::HttpSimpleControllerBase]
    taking: drogon::HttpRequest
    created-by-framework: true
  - base: drogon::WebSocketControllerBase
    methods: [handleNewConnection, handleNewMessage, handleConnectionClosed]
    runs: stream
    created-by-framework: true
  - base: [drogon::HttpFilterBase, drogon::HttpMiddlewareBase]
    taking: drogon::HttpRequest
    runs: middleware
    created-by-framework: true
