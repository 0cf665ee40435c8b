// The part of uWebSockets 20 that its model names.
#include <functional>
#include <string>
#include <string_view>

struct us_listen_socket_t;
extern "C" void us_listen_socket_close(int Ssl, us_listen_socket_t *);

namespace uWS {
struct Loop {
  static Loop *get();
  void defer(std::function<void()> &&);
  void run();
};
void run();
struct HttpRequest {
  std::string_view getMethod();
  std::string_view getCaseSensitiveMethod();
  std::string_view getHeader(std::string_view);
};
template <bool Ssl> struct HttpResponse {
  void onData(std::function<void(std::string_view, bool)> &&);
  HttpResponse *onAborted(std::function<void()> &&);
  HttpResponse *onWritable(std::function<bool(unsigned long)> &&);
  HttpResponse *cork(std::function<void()> &&);
  bool write(std::string_view);
  void end(std::string_view = {});
};
template <bool Ssl, bool IsServer, class UserData> struct WebSocket {
  int send(std::string_view);
  void end(int Code = 0, std::string_view = {});
  void close();
};

template <bool Ssl> struct TemplatedApp {
  using Handler = std::function<void(HttpResponse<Ssl> *, HttpRequest *)>;
  template <class UserData> struct WebSocketBehavior {
    using Socket = WebSocket<Ssl, true, UserData>;
    std::function<void(Socket *)> open;
    std::function<void(Socket *, int, std::string_view)> close;
  };

  TemplatedApp();
  ~TemplatedApp();
  TemplatedApp &&get(std::string, Handler &&);
  TemplatedApp &&post(std::string, Handler &&);
  TemplatedApp &&put(std::string, Handler &&);
  TemplatedApp &&patch(std::string, Handler &&);
  TemplatedApp &&del(std::string, Handler &&);
  TemplatedApp &&any(std::string, Handler &&);
  TemplatedApp &&head(std::string, Handler &&);
  TemplatedApp &&options(std::string, Handler &&);
  template <class UserData>
  TemplatedApp &&ws(std::string, WebSocketBehavior<UserData> &&);
  TemplatedApp &&listen(int, std::function<void(us_listen_socket_t *)> &&);
  TemplatedApp &&run();
  TemplatedApp &&close();
  Loop *getLoop();
};
using App = TemplatedApp<false>;
} // namespace uWS
