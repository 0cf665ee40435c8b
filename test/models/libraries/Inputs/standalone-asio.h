// Parsed apart from Boost's, because the two sets of headers clash.
#define ASIO_HAS_BOOST_DATE_TIME 1
#define ASIO_HAS_CO_AWAIT 1
#define ASIO_HAS_STD_COROUTINE 1

#include <utility>

#include <asio.hpp>
#include <asio/deadline_timer.hpp>
#include <asio/experimental/awaitable_operators.hpp>
#include <asio/experimental/channel.hpp>
#include <asio/experimental/concurrent_channel.hpp>
#include <asio/spawn.hpp>
#include <asio/ssl.hpp>

#if !__has_include(<asio/consign.hpp>)
namespace asio {
template <class Token, class... Values> void append(Token, Values...);
template <class Token, class... Values> void prepend(Token, Values...);
template <class Token, class... Values> void consign(Token, Values...);
} // namespace asio
#endif
