// The part of Crow 1.3 that its model names.
#include <functional>
#include <future>
#include <string>

#define CROW_ROUTE(App, Url) App.template route<0>(Url)

namespace crow {
enum class HTTPMethod { GET, POST };
struct request {
  const std::string &get_header_value(const std::string &) const;
  std::string body;
};
struct response {
  explicit response(int Status);
};
namespace websocket {
struct connection {
  virtual void send_text(std::string) = 0;
};
} // namespace websocket

template <class App> struct WebSocketRule {
  template <class F> WebSocketRule &onmessage(F);
};
template <class Rule> struct RuleParameterTraits {
  template <class App> WebSocketRule<App> &websocket(App *);
  Rule &name(std::string);
  Rule &methods(HTTPMethod);
  template <class App, class... Middlewares> Rule &middlewares();
};
template <class... Args>
struct TaggedRule : RuleParameterTraits<TaggedRule<Args...>> {
  template <class F> void operator()(F &&) {}
};
struct DynamicRule : RuleParameterTraits<DynamicRule> {
  template <class F> void operator()(F) {}
};
struct CatchallRule {
  template <class F> void operator()(F &&) {}
};
struct Blueprint {
  DynamicRule &new_rule_dynamic(const std::string &);
  CatchallRule &catchall_rule();
};

template <class... Middlewares> struct Crow {
  template <unsigned long Tag> TaggedRule<> &route(const std::string &);
  DynamicRule &route_dynamic(const std::string &);
  CatchallRule &catchall_route();
  Crow &register_blueprint(Blueprint &);
  template <class Duration, class F> Crow &tick(Duration, F);
  Crow &signal_clear();
  Crow &signal_add(int);
  Crow &port(unsigned short);
  Crow &multithreaded();
  void run();
  std::future<void> run_async();
  void stop();
};
using SimpleApp = Crow<>;
} // namespace crow

constexpr crow::HTTPMethod operator""_method(const char *Name, size_t) {
  return *Name == 'P' ? crow::HTTPMethod::POST : crow::HTTPMethod::GET;
}
