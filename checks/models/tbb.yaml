# The classes live in tbb::detail::d1, d2 and so on, by release.
version: 1
library: oneTBB
namespaces: tbb

types:
  - {name: tbb::detail::d*::task_group, kind: executor}

calls:
  - {name: [tbb::detail::d*::concurrent_*queue::push, tbb::detail::d*::concurrent_*queue::emplace], role: send}
  - {name: tbb::detail::d*::concurrent_bounded_queue::try_push, role: send, refuses: result}
  - {name: tbb::detail::d*::concurrent_*queue::try_pop, role: receive}
  - {name: tbb::detail::d*::concurrent_bounded_queue::pop, role: receive, waits-for-item: true}
  # abort() is no close: it throws in the threads that wait at that moment.
  - {name: tbb::detail::d*::concurrent_bounded_queue::abort, role: notify}
  - {name: tbb::detail::d*::concurrent_*queue::*size, role: in-flight}
  - name: tbb::detail::d*::concurrent_*queue::clear
    role: discard
    advice: let the workers empty the queue first

  - name: [tbb::detail::d*::task_group::run, tbb::detail::d*::task_group::run_and_wait]
    role: send
    callback: {callable: arg0, runs: event-loop}
  - {name: [tbb::detail::d*::task_group_base::wait, tbb::detail::d*::task_group::run_and_wait], role: wait}
  - name: tbb::detail::d*::task_group_base::cancel
    role: discard
    advice: call wait() without cancel(), so that the queued tasks run
  - name: [tbb::detail::d*::parallel_for*, tbb::detail::d*::task_arena::execute]
    callback: {callable: args, runs: now}
