version: 1
library: oat++
namespaces: oatpp

types:
  - {name: oatpp::async::Executor, kind: executor}
  - {name: oatpp::provider::Pool, kind: client}

calls:
  # The requests run on detached threads. With a condition or with true, run()
  # also returns without stop().
  - name: oatpp::network::Server::run
    when: {argument: arg0, equals: 0}
    role: serve
    leaves-requests: true
    advice: call stop(), count the requests, wait until the count stays at zero and stop the connection handler (see docs/recipes/InFlight.h)
  - name: oatpp::network::Server::run
    role: start
    callback: {callable: arg0, runs: now}
    advice: call stop(), count the requests, wait until the count stays at zero and stop the connection handler (see docs/recipes/InFlight.h)
  - name: oatpp::network::Server::stop
    role: stop-accepting
    advice: count the requests, and wait until the count stays at zero (see docs/recipes/InFlight.h)
  # It shuts every socket down first, and only then waits.
  - name: [oatpp::network::ConnectionHandler::stop, oatpp::web::server::*HttpConnectionHandler::stop]
    role: cut
    advice: count the requests, and first wait until the count stays at zero (see docs/recipes/InFlight.h)
  - {name: oatpp::web::server::HttpConnectionHandler::getConnectionsCount, role: in-flight}
  - name: [oatpp::web::server::HttpRouter::addController,
           oatpp::web::server::*HttpConnectionHandler::addRequestInterceptor]
    role: attach
    value: arg0
  - name: oatpp::web::server::HttpRouterTemplate::route
    callback: {callable: arg2, runs: request, methods: handle, route: arg1, http-method-from: arg0}
  - {name: oatpp::web::protocol::http::incoming::Request::getHeader, role: read-header, value: arg0}

  - {name: oatpp::async::Executor::waitTasksFinished, role: wait, time: arg0}
  - {name: oatpp::async::Executor::getTasksCount, role: in-flight}
  - {name: oatpp::async::Executor::stop, role: close}
  - {name: oatpp::provider::Pool::stop, role: close}

overrides:
  # ENDPOINT defines a method that takes the request and calls the user's.
  - base: oatpp::web::server::api::ApiController
    taking: oatpp::web::protocol::http::incoming::Request
  - {base: oatpp::web::server::interceptor::RequestInterceptor, methods: intercept, runs: middleware}
