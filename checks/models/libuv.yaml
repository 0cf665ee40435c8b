version: 1
library: libuv
namespaces: uv_*

types:
  - {name: uv_loop_s, kind: event-loop}

calls:
  - {name: uv_default_loop, returns: {singleton: libuv's default loop}}
  - name: [uv_tcp_init*, uv_pipe_init, uv_udp_init*, uv_signal_init, uv_timer_init, uv_async_init,
           uv_poll_init*, uv_idle_init, uv_prepare_init, uv_check_init]
    role: attach
    object: arg1
    value: arg0

  # UV_RUN_DEFAULT is 0. In the other modes it returns by itself.
  - name: uv_run
    when: {argument: arg1, equals: 0}
    role: serve
    advice: close the listener and the idle connections, and let uv_run return (see docs/recipes/libuv.cpp)
  - name: uv_stop
    role: cut
    advice: close the listener and the idle connections instead, and let uv_run return (see docs/recipes/libuv.cpp)
  - name: uv_listen
    role: accept
    callback: {callable: arg2, runs: event-loop, passes: arg0}
    advice: close the listener and the idle connections, and let uv_run return (see docs/recipes/libuv.cpp)
  # One call closes every kind of handle, the listener among them.
  - name: uv_close
    role: stop-accepting
    callback: {callable: arg1, runs: event-loop, passes: arg0}
    advice: let uv_run return first (see docs/recipes/libuv.cpp)
  # The loop stands for each of its handles.
  - {name: uv_walk, callback: {callable: arg1, runs: now, passes: [arg0, arg2]}}

  - name: [uv_read_start, uv_udp_recv_start, uv_idle_start, uv_prepare_start, uv_check_start, uv_poll_start]
    callback: {callable: args, runs: event-loop, passes: arg0}
  - name: [uv_write, uv_write2, uv_shutdown, uv_tcp_connect, uv_udp_send]
    object: arg1
    callback: {callable: last, runs: event-loop, passes: arg0}
  # The work runs on libuv's threads, but uv_run waits for it as for a callback.
  - {name: uv_queue_work, callback: {callable: args, runs: event-loop, passes: arg1}}
  - name: uv_timer_start
    time: arg2
    unit: milliseconds
    callback: {callable: arg1, runs: event-loop, passes: arg0, delayed: true}

  # The callback is an ordinary one of the loop, not a signal handler.
  - name: [uv_signal_start, uv_signal_start_oneshot]
    role: handle-signal
    signals-from: arg2
    callback: {callable: arg1, runs: event-loop, passes: [arg0, arg2]}
  - {name: uv_async_init, object: arg1, callback: {callable: arg2, runs: event-loop, passes: arg1}}
  - {name: uv_async_send, role: notify, signal-safe: true}

  - {name: uv_thread_create, role: spawn, callback: {callable: arg1, runs: thread, passes: arg2}}
  - {name: uv_thread_create_ex, role: spawn, callback: {callable: arg2, runs: thread, passes: arg3}}
  - {name: uv_thread_join, role: join}
  - {name: uv_sleep, role: sleep, time: arg0, unit: milliseconds}
  - {name: [uv_mutex_lock, uv_rwlock_wrlock], role: lock}
  - {name: uv_rwlock_rdlock, role: lock, shared: true}
  - {name: [uv_mutex_unlock, uv_rwlock_rdunlock, uv_rwlock_wrunlock], role: unlock}
  - {name: uv_cond_signal, role: notify, transient: true, once: true}
  - {name: uv_cond_broadcast, role: notify, transient: true}
  - {name: uv_cond_wait, role: await, transient: true}
  - {name: uv_sem_post, role: notify}
  - {name: uv_sem_wait, role: await}
  - {name: uv_cond_timedwait, role: await, time: arg2, unit: nanoseconds}
