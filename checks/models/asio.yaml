# io_service is an alias of io_context, so it needs no entries.
version: 1
library: Asio
twins: [boost::asio, asio]
namespaces: boost::asio

types:
  - {name: boost::asio::io_context, kind: event-loop}
  - {name: boost::asio::thread_pool, kind: executor}
  - {name: [boost::asio::strand, boost::asio::io_context::strand], kind: strand}
  - {name: boost::asio::this_coro::executor_t, kind: current-executor}

calls:
  - name: boost::asio::io_context::run
    role: serve
    advice: close the acceptor and the idle connections, and let run() return (see docs/recipes/beast.cpp)
  - scope: boost::asio::io_context
    name: [run_for, run_until, run_one_for, run_one_until]
    role: serve
    time: arg0
    advice: close the acceptor and the idle connections, and run the io_context until it is out of work (see docs/recipes/beast.cpp)
  - name: boost::asio::io_context::stop
    role: cut
    advice: close the acceptor and the idle connections instead, and let run() return (see docs/recipes/beast.cpp)

  - name: boost::asio::basic_socket_acceptor::async_accept
    role: accept
    once: true
    callback: {callable: args, runs: event-loop}
    advice: close the acceptor and the idle connections, and let run() return (see docs/recipes/beast.cpp)
  - name: boost::asio::basic_socket_acceptor::accept
    role: accept
    advice: leave the accept loop and finish the open connections
  - scope: boost::asio::basic_socket_acceptor
    name: [close, cancel]
    role: stop-accepting
    advice: close the idle connections too, and join the threads that call run() (see docs/recipes/beast.cpp)

  # Accepts, timers and signals have entries of their own, hence no plain async_*.
  - scope: boost::asio
    name: ["*async_read*", "*async_receive*"]
    role: read
    blocks: false
    callback: {callable: args, runs: event-loop}
  - scope: boost::asio
    name: ["*async_write*", "*async_send*", "*async_connect",
           "*async_resolve", ssl::stream::async_*shake, ssl::stream::async_shutdown,
           basic_socket::async_wait, basic_socket_acceptor::async_wait,
           posix::basic_descriptor::async_wait]
    callback: {callable: args, runs: event-loop}
  - scope: boost::asio
    name: [post, dispatch, defer, io_context::post, io_context::dispatch,
           io_context::strand::post, io_context::strand::dispatch, io_context::strand::defer]
    role: send
    callback: {callable: args, runs: event-loop}
  - scope: boost::asio
    name: [spawn, co_spawn]
    callback: {callable: args, runs: event-loop}
  - scope: boost::asio::experimental::awaitable_operators
    name: ["operator||", "operator&&"]
    callback: {callable: args, runs: now}
  - {name: boost::asio::use_future_t::operator(), returns: {same: arg0}}
  - {scope: boost::asio, name: [bind_cancellation_slot, bind_allocator], returns: {same: arg1}}
  - {scope: boost::asio, name: [consign, append, prepend], returns: {same: arg0}}

  - {name: boost::asio::make_work_guard, role: keep-alive, object: result}
  - name: [boost::asio::executor_work_guard::executor_work_guard, boost::asio::io_context::work::work]
    role: keep-alive
  - name: [boost::asio::executor_work_guard::reset, boost::asio::executor_work_guard::~executor_work_guard,
           boost::asio::io_context::work::~work]
    role: release
  - {scope: boost::asio::basic_socket, name: [cancel, close, shutdown], role: cancel}
  - {scope: boost::asio::posix::basic_descriptor, name: [cancel, close], role: cancel}
  - {scope: [boost::asio::basic_waitable_timer, boost::asio::basic_deadline_timer], name: cancel*, role: cancel}
  - {name: boost::asio::cancellation_signal::emit, role: cancel}
  - {name: boost::asio::bind_executor, role: attach, object: arg1, value: arg0, returns: {same: arg1}}
  - scope: [boost::asio::io_context, boost::asio::io_context::strand]
    name: wrap
    role: attach
    object: arg0
    value: this
    returns: {same: arg0}

  - scope: [boost::asio::basic_waitable_timer, boost::asio::basic_deadline_timer]
    name: constructor
    role: set-timer
    time: arg1
  - name: [boost::asio::basic_waitable_timer::expires_*, boost::asio::basic_deadline_timer::expires_*]
    when: {argument-count: 1}
    role: set-timer
    time: arg0
  - scope: [boost::asio::basic_waitable_timer, boost::asio::basic_deadline_timer]
    name: async_wait
    callback: {callable: arg0, runs: event-loop, delayed: true}
  - scope: [boost::asio::basic_waitable_timer, boost::asio::basic_deadline_timer]
    name: async_wait
    when: {awaited: true}
    role: sleep
  - scope: [boost::asio::basic_waitable_timer, boost::asio::basic_deadline_timer]
    name: wait
    when: {awaited: false}
    role: sleep

  # The callback is an ordinary handler of the loop, not a signal handler.
  - {scope: boost::asio::basic_signal_set, name: [constructor, add], role: add-signal, signals-from: args}
  - name: boost::asio::basic_signal_set::async_wait
    when: {awaited: false}
    role: handle-signal
    signals-from: this
    callback: {callable: arg0, runs: event-loop}
  - name: boost::asio::basic_signal_set::async_wait
    when: {awaited: true}
    role: await-signal
    signals-from: this
  - name: boost::asio::basic_signal_set::async_wait
    when: {argument: arg0, has-type: boost::asio::basic_yield_context}
    role: await-signal
    signals-from: this

  # A job may post another until join() returns. Later ones never run.
  - name: boost::asio::thread_pool::stop
    role: discard
    advice: call join() without stop(), so that the queued jobs run
  - name: boost::asio::thread_pool::~thread_pool
    role: discard
    advice: call join() before the pool is destroyed, so that the queued jobs run
  - {scope: boost::asio::thread_pool, name: [join, wait, destructor], role: wait}
  - {scope: boost::asio::thread_pool, name: [join, wait, stop], role: close}

  - scope: boost::asio::experimental
    name: [basic_channel::close, basic_concurrent_channel::close]
    role: close
  - name: boost::asio::experimental::detail::channel_send_functions::try_send
    role: send
    refuses: result
  - scope: boost::asio::experimental
    name: [basic_channel::try_receive, basic_concurrent_channel::try_receive]
    role: receive
    callback: {callable: arg0, runs: now}
---
# Only standalone Asio has a thread class.
version: 1
library: Asio

calls:
  - {name: asio::thread::thread, role: spawn, callback: {callable: arg0, runs: thread}}
  - {name: asio::thread::join, role: join}
