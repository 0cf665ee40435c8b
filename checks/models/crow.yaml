version: 1
library: Crow
namespaces: crow

calls:
  - name: crow::Crow::run
    role: serve
    signals: [SIGINT, SIGTERM]
    cuts-on-signal: true
    makes-threads: true
    advice: call signal_clear() and take the signal yourself, count the requests, wait until the count stays at zero and call stop() (see docs/recipes/InFlight.h)
  # The result is the future of a thread that calls run().
  - name: crow::Crow::run_async
    role: start
    value: result
    advice: count the requests, wait until the count stays at zero and call stop() (see docs/recipes/InFlight.h)
  - {name: crow::Crow::run_async, role: add-signal, signals: [SIGINT, SIGTERM]}
  # A handler that is running may still answer. Queued and deferred ones do not.
  - name: crow::Crow::stop
    role: cut
    advice: count the requests, and first wait until the count stays at zero (see docs/recipes/InFlight.h)
  - {name: crow::Crow::signal_clear, role: clear-signals}
  - {name: crow::Crow::signal_add, role: add-signal, signals-from: arg0}
  - {name: crow::Crow::register_blueprint, role: attach, value: arg0}
  - {name: crow::Crow::tick, time: arg0, callback: {callable: arg1, runs: event-loop, delayed: true}}

  # A rule stands for the app or the blueprint that made it.
  - scope: crow
    name: [Crow::route, Crow::route_dynamic, Crow::catchall_route, Blueprint::new_rule_*,
           Blueprint::catchall_rule, RuleParameterTraits::methods, RuleParameterTraits::name,
           RuleParameterTraits::middlewares, RuleParameterTraits::websocket]
    returns: {same: this}
  - scope: [crow::TaggedRule, crow::DynamicRule, crow::CatchallRule]
    name: operator()
    callback: {callable: last, runs: request, http-method-from: this}
  - {name: crow::WebSocketRule::on*, callback: {callable: arg0, runs: stream}}
  - {name: crow::request::get_header_value, role: read-header, value: arg0}
  - {name: crow::websocket::connection::send_*, role: stream-write}
