version: 1
library: folly
namespaces: folly

types:
  - {name: folly::EventBase, kind: event-loop}
  - {scope: folly, name: [CPUThreadPoolExecutor, IOThreadPoolExecutor], kind: executor}
  - {name: folly::Function, kind: function}
  - {name: folly::Optional, kind: optional}

calls:
  - name: [folly::Executor::add, folly::ThreadPoolExecutor::add, folly::CPUThreadPoolExecutor::add,
           folly::CPUThreadPoolExecutor::addWithPriority]
    role: send
    callback: {callable: arg0, runs: event-loop}
  - name: folly::IOThreadPoolExecutor::add
    role: send
    refuses: exception
    callback: {callable: arg0, runs: event-loop}
  # Only the CPU pool drops its queue: for the I/O pool, stop() is join().
  - name: [folly::ThreadPoolExecutor::stop, folly::CPUThreadPoolExecutor::~CPUThreadPoolExecutor]
    receiver: folly::CPUThreadPoolExecutor
    role: discard
    advice: call join() first, which runs the queued tasks
  - {scope: folly::ThreadPoolExecutor, name: [join, stop], role: wait}
  - {scope: [folly::CPUThreadPoolExecutor, folly::IOThreadPoolExecutor], name: destructor, role: wait}
  - {scope: folly::ThreadPoolExecutor, name: [join, stop], role: close}
  - {name: folly::ThreadPoolExecutor::getPendingTaskCount, role: in-flight}

  - {scope: folly::EventBase, name: [loop, loopForever], role: serve}
  - name: folly::EventBase::terminateLoopSoon
    role: cut
    advice: stop accepting, and end the loop only when no request is left
  - scope: folly::EventBase
    name: [runInEventBaseThread*, runInLoop]
    callback: {callable: arg0, runs: event-loop}
  - name: folly::AsyncSignalHandler::registerSignalHandler
    role: handle-signal
    signals-from: arg0
    callback: {callable: this, runs: event-loop, methods: signalReceived, passes: arg0}

  # These queues cannot be closed.
  - {name: [folly::detail::MPMCQueueBase::blockingWrite, folly::UnboundedQueue::enqueue], role: send}
  - {scope: folly::detail::MPMCQueueBase, name: [write, writeIfNotFull], role: send, refuses: result}
  - {name: [folly::detail::MPMCQueueBase::blockingRead, folly::UnboundedQueue::dequeue], role: receive, waits-for-item: true}
  - {scope: folly::detail::MPMCQueueBase, name: [read, readIfNotEmpty], role: receive}
  - {name: folly::UnboundedQueue::try_dequeue, role: receive}
  - {name: folly::UnboundedQueue::try_dequeue_*, role: receive, time: last}

  - {name: folly::Baton::post, role: notify}
  - {name: folly::Baton::wait, role: await}
  - {name: folly::Baton::try_wait_*, role: await, time: arg0}
