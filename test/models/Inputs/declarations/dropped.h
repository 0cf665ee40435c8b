// What the models name, and the current releases no longer declare.

// Asio 1.36 has only the free functions.
#define OLD_CONTEXT                                                            \
  struct io_context {                                                          \
    template <class Handler> void post(Handler &&);                            \
    template <class Handler> void dispatch(Handler &&);                        \
  }
namespace asio {
OLD_CONTEXT;
} // namespace asio
namespace boost::asio {
OLD_CONTEXT;
} // namespace boost::asio

// In Boost 1.91 it inherits this from Asio's stream.
namespace boost::beast {
struct ssl_stream {
  template <class Handler> void async_shutdown(Handler &&);
};
} // namespace boost::beast

// gRPC 1.83 logs with Abseil.
void gpr_log(const char *File, int Line, int Severity, const char *Format, ...);
