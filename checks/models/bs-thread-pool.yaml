# The pool cannot be closed: it takes tasks after wait() and after purge().
version: 1
library: BS::thread_pool
namespaces: BS::thread_pool

types:
  - {name: BS::thread_pool, kind: executor}

calls:
  - scope: BS::thread_pool
    name: [detach_task, submit_task, push_task, submit]
    role: send
    callback: {callable: arg0, runs: event-loop}
  - scope: BS::thread_pool
    name: [detach_loop, detach_blocks, detach_sequence, submit_loop, submit_blocks, submit_sequence]
    role: send
    callback: {callable: arg2, runs: event-loop}
  - {scope: BS::thread_pool, name: [wait, wait_for_tasks, destructor], role: wait}
  - {scope: BS::thread_pool, name: [wait_for, wait_until, wait_for_tasks_*], role: wait, time: arg0}
  - {name: BS::thread_pool::get_tasks_*, role: in-flight}
  - name: BS::thread_pool::purge
    role: discard
    advice: call wait() without purge(), so that the queued tasks run
  # While it is paused, wait() and the destructor leave the queue as it is.
  - name: BS::thread_pool::pause
    role: discard
    advice: call wait() without pause(), so that the queued tasks run
