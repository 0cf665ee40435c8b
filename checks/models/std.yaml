# Threads and synchronisation. vocabulary.yaml has the value types. Patterns
# cover the base classes in which libstdc++ and libc++ differ.
version: 1
library: the standard library

types:
  - {name: std::packaged_task, kind: function}
  - {name: [std::basic_ofstream, std::basic_fstream], kind: client}

calls:
  - scope: [std::thread, std::jthread]
    name: constructor
    role: spawn
    callback: {callable: arg0, runs: thread, passes-rest: true}
  - {scope: [std::thread, std::jthread], name: join, role: join}
  - {scope: [std::thread, std::jthread], name: detach, role: detach}
  - {name: std::thread::~thread, role: require-joined}
  - {name: [std::thread::get_id, std::jthread::get_id, std::this_thread::get_id], role: thread-id}
  - name: [std::jthread::request_stop, std::jthread::~jthread, std::stop_source::request_stop]
    role: notify
  - {name: std::jthread::~jthread, role: join}
  - {scope: [std::stop_token, std::stop_source], name: stop_requested, role: stop-requested}
  - {name: std::stop_callback::stop_callback, callback: {callable: arg1, runs: on-notify}}
  - {scope: std::this_thread, name: [sleep_for, sleep_until], role: sleep, time: arg0}

  # std::launch::async is 1 and std::launch::deferred is 2.
  - name: std::async
    role: spawn
    object: result
    callback: {callable: arg0, runs: thread, passes-rest: true}
  - name: std::async
    when: {argument: arg0, has-bits: 1}
    role: spawn
    object: result
    callback: {callable: arg1, runs: thread, passes-rest: true}
  - name: std::async
    when: {argument: arg0, equals: 2}
    callback: {callable: arg1, runs: now, passes-rest: true}
  # A future stands for a thread if async made it, and otherwise for a promise.
  - {name: [std::*future::get, std::*future::wait], role: await}
  - {name: [std::*future::get, std::*future::wait], role: join}
  - {name: [std::*future::wait_for, std::*future::wait_until], role: await, time: arg0}
  - {name: [std::*future::wait_for, std::*future::wait_until], role: join, time: arg0}
  - {scope: [std::future, std::shared_future], name: destructor, role: join}
  - {name: std::future::share, returns: {same: this}}
  - {scope: std::promise, name: [set_value*, set_exception*], role: lock}
  - {scope: std::promise, name: [set_value*, set_exception*], role: notify}
  - {scope: std::promise, name: [set_value*, set_exception*], role: unlock}

  - scope: [std::mutex, std::recursive_mutex, std::timed_mutex, std::recursive_timed_mutex,
            std::shared_mutex, std::shared_timed_mutex, std::unique_lock]
    name: lock
    role: lock
  - {name: [std::shared_*mutex::lock_shared, std::shared_lock::lock], role: lock, shared: true}
  - scope: [std::mutex, std::recursive_mutex, std::timed_mutex, std::recursive_timed_mutex,
            std::shared_mutex, std::shared_timed_mutex, std::unique_lock, std::shared_lock]
    name: try_lock*
    role: lock
    blocks: false
  - scope: [std::mutex, std::recursive_mutex, std::timed_mutex, std::recursive_timed_mutex,
            std::shared_mutex, std::shared_timed_mutex, std::unique_lock, std::shared_lock]
    name: unlock*
    role: unlock
  - {name: std::lock, role: lock, object: args}
  - {name: std::lock_guard::lock_guard, role: lock, value: arg0}
  - {name: std::scoped_lock::scoped_lock, role: lock, value: args}
  - {name: std::unique_lock::unique_lock, role: lock, value: arg0}
  - {name: std::shared_lock::shared_lock, role: lock, value: arg0, shared: true}
  - scope: [std::unique_lock, std::shared_lock]
    name: constructor
    when: {argument: arg1, has-type: std::defer_lock_t}
    role: unlock
  - scope: [std::lock_guard, std::scoped_lock, std::unique_lock, std::shared_lock]
    name: destructor
    role: unlock

  # The C library takes a lock of the condition's own, so no signal handler may notify.
  - {name: std::condition_variable*::notify_*, role: lock}
  - {name: std::condition_variable*::notify_one, role: notify, transient: true, once: true}
  - {name: std::condition_variable*::notify_all, role: notify, transient: true}
  - {name: std::condition_variable*::notify_*, role: unlock}
  - {name: std::condition_variable*::wait, when: {argument-count: 1}, role: await, transient: true}
  - name: std::condition_variable*::wait
    when: {argument-count: 2}
    role: await
    transient: true
    callback: {callable: arg1, runs: predicate}
  - name: [std::condition_variable*::wait_for, std::condition_variable*::wait_until]
    when: {argument-count: 2}
    role: await
    time: arg1
  - name: std::condition_variable::wait_*
    when: {argument-count: 3}
    role: await
    time: arg1
    callback: {callable: arg2, runs: predicate}
  - name: [std::condition_variable_any::wait_for, std::condition_variable_any::wait_until]
    when: {argument-count: 3}
    role: await
    time: arg1
    callback: {callable: arg2, runs: predicate}
  # A stop token also ends these.
  - name: std::condition_variable_any::wait
    when: {argument-count: 3}
    role: await
    transient: true
    value: arg1
    callback: {callable: arg2, runs: predicate}
  - name: std::condition_variable_any::wait_*
    when: {argument-count: 4}
    role: await
    value: arg1
    time: arg2
    callback: {callable: arg3, runs: predicate}

  - name: [std::counting_semaphore::release, std::latch::count_down, std::latch::arrive_and_wait,
           std::barrier::arrive*]
    role: notify
  - name: [std::counting_semaphore::acquire, std::latch::wait, std::latch::arrive_and_wait,
           std::barrier::wait, std::barrier::arrive_and_wait]
    role: await
  - {name: std::counting_semaphore::try_acquire_*, role: await, time: arg0}

  - {name: std::invoke, callback: {callable: arg0, runs: now, passes-rest: true}}
  - {name: std::call_once, callback: {callable: arg1, runs: now, passes-rest: true}}
  - {name: [std::apply, std::visit], callback: {callable: arg0, runs: now}}
  - scope: std
    name: [for_each, for_each_n, all_of, any_of, none_of, count_if, find_if, find_if_not,
           remove_if, partition, stable_partition]
    callback: {callable: arg2, runs: now, passes: arg0}
  - scope: std
    name: [transform, copy_if]
    callback: {callable: last, runs: now, passes: arg0}
  - scope: std
    name: [generate, generate_n, sort, stable_sort, min_element, max_element]
    callback: {callable: arg2, runs: now}
  - {name: std::accumulate, callback: {callable: arg3, runs: now, passes: [none, arg0]}}
  - {name: std::erase_if, callback: {callable: arg1, runs: now, passes: arg0}}
  - name: [std::ranges::*for_each*::operator(), std::ranges::*_of*::operator()]
    callback: {callable: args, runs: now, passes: arg0}

  - {name: [std::basic_ofstream::close, std::basic_fstream::close], role: close}

  # These wait only where the stream is std::cin.
  - name: [std::getline, std::operator>>, std::basic_istream::operator>>, std::basic_istream::get,
           std::basic_istream::getline, std::basic_istream::ignore]
    role: await-input
  - name: [std::operator<<, std::endl, std::flush, std::print, std::println,
           std::basic_ostream::operator<<, std::basic_ostream::put, std::basic_ostream::write,
           std::basic_ostream::flush]
    role: log
