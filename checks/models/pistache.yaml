version: 1
library: Pistache
namespaces: Pistache

calls:
  - name: Pistache::Http::Endpoint::serve
    role: serve
    advice: count the requests, wait until the count stays at zero and call shutdown() (see docs/recipes/pistache.cpp)
  - name: Pistache::Http::Endpoint::serveThreaded
    role: start
    makes-threads: true
    advice: count the requests, wait until the count stays at zero and call shutdown() (see docs/recipes/pistache.cpp)
  - scope: Pistache::Http::Endpoint
    name: [shutdown, destructor]
    role: cut
    advice: count the requests up to their replies, and first wait until the count stays at zero (see docs/recipes/pistache.cpp)
  - {name: Pistache::Http::Endpoint::setHandler, role: attach, value: arg0}
  - {name: Pistache::Http::make_handler, role: make}
  - {scope: Pistache::Rest::Routes, name: [bind, middleware], role: bind}

  - name: Pistache::Rest::Routes::Get
    callback: {callable: arg2, runs: request, route: arg1, http-method: GET}
  - name: Pistache::Rest::Routes::Post
    callback: {callable: arg2, runs: request, route: arg1, http-method: POST}
  - name: Pistache::Rest::Routes::Put
    callback: {callable: arg2, runs: request, route: arg1, http-method: PUT}
  - name: Pistache::Rest::Routes::Patch
    callback: {callable: arg2, runs: request, route: arg1, http-method: PATCH}
  - name: Pistache::Rest::Routes::Delete
    callback: {callable: arg2, runs: request, route: arg1, http-method: DELETE}
  - name: Pistache::Rest::Router::get
    callback: {callable: arg1, runs: request, route: arg0, http-method: GET}
  - name: Pistache::Rest::Router::post
    callback: {callable: arg1, runs: request, route: arg0, http-method: POST}
  - name: Pistache::Rest::Router::put
    callback: {callable: arg1, runs: request, route: arg0, http-method: PUT}
  - name: Pistache::Rest::Router::patch
    callback: {callable: arg1, runs: request, route: arg0, http-method: PATCH}
  - name: Pistache::Rest::Router::del
    callback: {callable: arg1, runs: request, route: arg0, http-method: DELETE}
  - name: Pistache::Rest::Router::addRoute
    callback: {callable: arg2, runs: request, route: arg1, http-method-from: arg0}
  - scope: Pistache::Rest
    name: [Routes::Head, Routes::Options, Routes::NotFound, Router::head, Router::options,
           Router::addCustomHandler, Router::addNotFoundHandler]
    callback: {callable: last, runs: request}
  - {name: Pistache::Rest::Router::addMiddleware, callback: {callable: arg0, runs: middleware}}

  - {name: Pistache::Http::Request::method, role: request-method}
  - scope: Pistache::Http::Header::Collection
    name: [get, tryGet, getRaw, tryGetRaw, has]
    role: read-header
    value: arg0
  - {scope: Pistache::Http::ResponseStream, name: [write, flush], role: stream-write}

overrides:
  - {base: Pistache::Http::Handler, methods: onRequest}
