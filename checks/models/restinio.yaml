version: 1
library: RESTinio
namespaces: restinio

calls:
  # Before 0.7.9 only SIGINT ends run(), but its declaration does not show that.
  - name: restinio::run
    role: serve
    object: last
    signals: [SIGINT, SIGTERM]
    cuts-on-signal: true
    advice: use run_async() and take the signal yourself, count the requests, wait until the count stays at zero and call stop() (see docs/recipes/restinio.cpp)
  - name: restinio::run_async
    role: start
    makes-threads: true
    object: result
    advice: count the requests, wait until the count stays at zero and call stop() (see docs/recipes/restinio.cpp)
  - name: restinio::on_pool_runner_t::start
    role: start
    makes-threads: true
    advice: count the requests, wait until the count stays at zero and call stop() (see docs/recipes/restinio.cpp)
  - scope: restinio
    name: [initiate_shutdown, on_pool_runner_t::stop, on_pool_runner_t::~on_pool_runner_t,
           running_server_instance_t::stop, running_server_instance_t::~running_server_instance_t]
    role: cut
    advice: count the requests up to their replies, and first wait until the count stays at zero (see docs/recipes/restinio.cpp)
  - {scope: [restinio::on_pool_runner_t, restinio::running_server_instance_t], name: wait, role: serve}
  - scope: restinio::http_server_t
    name: [open_sync, open_async]
    role: accept
    advice: call close_async() and let the io_context run out of work
  - scope: restinio::http_server_t
    name: [close_sync, close_async]
    role: stop-accepting
    advice: let the io_context run out of work first

  # The handler is a callable or a router.
  - name: restinio::basic_server_settings_t::request_handler
    role: attach
    value: arg0
    callback: {callable: arg0, runs: request}
    returns: {same: this}
  - {name: restinio::basic_server_settings_t::cleanup_func, callback: {callable: arg0, runs: event-loop}}
  - name: restinio::router::generic_express_router_t::http_get
    callback: {callable: last, runs: request, route: arg0, http-method: GET}
  - name: restinio::router::generic_express_router_t::http_head
    callback: {callable: last, runs: request, route: arg0, http-method: HEAD}
  - name: restinio::router::generic_express_router_t::http_post
    callback: {callable: last, runs: request, route: arg0, http-method: POST}
  - name: restinio::router::generic_express_router_t::http_put
    callback: {callable: last, runs: request, route: arg0, http-method: PUT}
  - name: restinio::router::generic_express_router_t::http_delete
    callback: {callable: last, runs: request, route: arg0, http-method: DELETE}
  - name: restinio::router::generic_express_router_t::add_handler
    callback: {callable: last, runs: request, route: arg1, http-method-from: arg0}
  - name: restinio::router::generic_express_router_t::non_matched_request_handler
    callback: {callable: arg0, runs: request}

  - {name: restinio::http_request_header_t::method, when: {argument-count: 0}, role: request-method}
  - scope: restinio::http_header_fields_t
    name: [get_field, get_field_or, try_get_field, has_field, value_of, opt_value_of]
    role: read-header
    value: arg0
