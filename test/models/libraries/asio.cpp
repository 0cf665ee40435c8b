// RUN: model-probe %models/asio.yaml %s %S/Inputs/standalone-asio.h \
// RUN:   %if current %{ %declarations/dropped.h %} -- -std=c++20

// These versions do not know that Clang has standard coroutines.
#define BOOST_ASIO_HAS_CO_AWAIT 1
#define BOOST_ASIO_HAS_STD_COROUTINE 1

#include <utility>

#include <boost/asio.hpp>
#include <boost/asio/deadline_timer.hpp>
#include <boost/asio/spawn.hpp>
#include <boost/asio/ssl.hpp>

#if __has_include(<boost/asio/experimental/channel.hpp>)
#include <boost/asio/experimental/awaitable_operators.hpp>
#include <boost/asio/experimental/channel.hpp>
#include <boost/asio/experimental/concurrent_channel.hpp>
#else
namespace boost::asio::experimental {
namespace detail {
template <class Derived> struct channel_send_functions {
  template <class... Args> bool try_send(Args &&...);
};
} // namespace detail
template <class Executor> struct basic_channel {
  void close();
  template <class Handler> bool try_receive(Handler &&);
};
template <class Executor> struct basic_concurrent_channel {
  void close();
  template <class Handler> bool try_receive(Handler &&);
};
namespace awaitable_operators {
struct Operation {};
void operator||(Operation, Operation);
void operator&&(Operation, Operation);
} // namespace awaitable_operators
} // namespace boost::asio::experimental
namespace boost::asio {
template <class Slot, class Token> void bind_cancellation_slot(Slot, Token);
template <class Allocator, class Token> void bind_allocator(Allocator, Token);
template <class Token, class... Values> void append(Token, Values...);
template <class Token, class... Values> void prepend(Token, Values...);
template <class Token, class... Values> void consign(Token, Values...);
struct cancellation_signal {
  void emit(int);
};
} // namespace boost::asio
#endif
