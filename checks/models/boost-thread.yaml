version: 1
library: Boost.Thread
namespaces: [boost::concurrent, boost::executors, boost::this_thread, boost::thread, boost::thread_group]

types:
  - {name: boost::executors::basic_thread_pool, kind: executor}
  - {name: boost::packaged_task, kind: function}

calls:
  - name: boost::thread::thread
    role: spawn
    callback: {callable: arg0, runs: thread, passes-rest: true}
  - {name: boost::thread_group::create_thread, role: spawn, callback: {callable: arg0, runs: thread}}
  - {name: [boost::thread::join, boost::thread_group::join_all], role: join}
  - {scope: boost::thread, name: [timed_join, try_join_for, try_join_until], role: join, time: arg0}
  - {name: boost::thread::detach, role: detach}
  - {name: [boost::thread::interrupt, boost::thread_group::interrupt_all], role: notify}
  - {name: [boost::thread::interrupt, boost::thread_group::interrupt_all], role: interrupt}
  - {scope: boost::this_thread, name: [sleep, sleep_for, sleep_until], role: sleep, time: arg0}
  - {name: boost::this_thread::interruption_point, role: sleep, default-seconds: 0}
  - {name: boost::posix_time::seconds::seconds, role: make-duration, time: arg0}

  - {name: [boost::*future::get, boost::detail::basic_future::wait], role: await}
  - {name: boost::detail::basic_future::wait_*, role: await, time: arg0}
  - {scope: boost::promise, name: [set_value*, set_exception*], role: notify}

  - scope: [boost::mutex, boost::recursive_mutex, boost::shared_mutex, boost::unique_lock,
            boost::shared_lock]
    name: [lock*, try_lock*]
    role: lock
  - scope: [boost::mutex, boost::recursive_mutex, boost::shared_mutex, boost::unique_lock,
            boost::shared_lock]
    name: unlock*
    role: unlock
  - scope: [boost::lock_guard, boost::unique_lock, boost::shared_lock]
    name: constructor
    role: lock
    value: arg0
  - scope: [boost::unique_lock, boost::shared_lock]
    name: constructor
    when: {argument: arg1, has-type: boost::defer_lock_t}
    role: unlock
  - {scope: [boost::lock_guard, boost::unique_lock, boost::shared_lock], name: destructor, role: unlock}

  - {name: boost::condition_variable*::notify_one, role: notify, transient: true, once: true}
  - {name: boost::condition_variable*::notify_all, role: notify, transient: true}
  - {name: boost::latch::count_down, role: notify}
  - {name: [boost::latch::wait, boost::barrier::wait], role: await}
  - {name: boost::condition_variable*::wait, when: {argument-count: 1}, role: await, transient: true}
  - name: boost::condition_variable*::wait
    when: {argument-count: 2}
    role: await
    transient: true
    callback: {callable: arg1, runs: predicate}
  - name: [boost::condition_variable*::wait_*, boost::condition_variable*::timed_wait]
    when: {argument-count: 2}
    role: await
    time: arg1
  - name: [boost::condition_variable*::wait_*, boost::condition_variable*::timed_wait]
    when: {argument-count: 3}
    role: await
    time: arg1
    callback: {callable: arg2, runs: predicate}

  # A closed queue keeps its items. Most calls return a status whose success is
  # zero, so their result is not that of a `receive`.
  - name: [boost::concurrent::detail::sync_*_base::close, boost::concurrent::sync_bounded_queue::close]
    role: close
  - name: [boost::concurrent::detail::sync_*_base::closed, boost::concurrent::sync_bounded_queue::closed]
    role: stop-requested
  - name: [boost::concurrent::sync_*::push, boost::concurrent::sync_*::push_back,
           boost::concurrent::operator<<]
    role: send
    refuses: exception
  - name: [boost::concurrent::sync_*::try_push*, boost::concurrent::sync_*::wait_push*,
           boost::concurrent::sync_*::nonblocking_push*]
    role: send
    refuses: result
  - name: [boost::concurrent::sync_*::pull, boost::concurrent::sync_*::pull_front,
           boost::concurrent::sync_*::wait_pull*, boost::concurrent::operator>>]
    role: await
  - name: [boost::concurrent::detail::sync_*_base::size, boost::concurrent::sync_bounded_queue::size]
    role: in-flight

  - name: boost::executors::basic_thread_pool::submit
    role: send
    refuses: exception
    callback: {callable: arg0, runs: event-loop}
  # The destructor interrupts the workers, which leave at the next interruption point.
  - scope: boost::executors::basic_thread_pool
    name: [interrupt, interrupt_and_join, destructor]
    role: discard
    interrupts: true
    advice: call close() and join() first, so that the queued jobs run
  - {name: boost::executors::basic_thread_pool::close, role: close}
  - {scope: boost::executors::basic_thread_pool, name: [join, interrupt_and_join, destructor], role: wait}
