version: 1
library: Poco
namespaces: Poco

types:
  - {scope: Poco, name: [SharedPtr, AutoPtr], kind: shared-pointer}
  - {name: Poco::Net::SocketReactor, kind: event-loop}
  - {name: Poco::AtomicCounter, kind: atomic}
  - {scope: Poco, name: [ThreadPool, TaskManager], kind: executor}
  - {scope: Poco::Data, name: [SessionPool, Session], kind: client}
  - {name: [Poco::Redis::Client, Poco::MongoDB::Connection], kind: client}

calls:
  - {scope: Poco, name: [makeShared, makeAuto], role: make}

  # Util
  - name: [Poco::Util::Application::run, Poco::Util::ServerApplication::run]
    callback: {callable: this, runs: now, methods: [initialize, main, uninitialize]}
  - {name: Poco::Util::Application::addSubsystem, role: attach, value: arg0}
  - name: Poco::Util::Application::initialize
    callback: {callable: this, runs: now, methods: initialize, parts: forward}
  - name: Poco::Util::Application::uninitialize
    callback: {callable: this, runs: now, methods: uninitialize, parts: backward}
  - name: Poco::Util::ServerApplication::waitForTerminationRequest
    role: await-signal
    signals: [SIGINT, SIGQUIT, SIGTERM]

  # Net
  - name: Poco::Net::TCPServer::start
    role: start
    advice: wait until no connection is queued, and call stopAll(false) (see docs/recipes/poco.cpp)
  - scope: Poco::Net::TCPServer
    name: [stop, destructor]
    role: stop-accepting
    advice: stop once no connection is queued, and call joinAll() on the server's thread pool (see docs/recipes/poco.cpp)
  - name: Poco::Net::HTTPServer::stopAll
    when: {argument: arg0, equals: 0}
    role: drain
  - name: Poco::Net::HTTPServer::stopAll
    when: {argument: arg0, equals: 1}
    role: cut
    advice: call stopAll(false), once no connection is queued (see docs/recipes/poco.cpp)
    fix: {arguments: "false"}
  - scope: Poco::Net::TCPServer
    name: [currentConnections, currentThreads, queuedConnections]
    role: in-flight
  - name: Poco::Net::ServerSocket::acceptConnection
    role: accept
    advice: leave the accept loop and finish the open connections
  - {name: Poco::Net::SocketReactor::run, role: serve, advice: stop the reactor once no request is left}
  # It waits for nothing. But the observers are out of view, and so is whether
  # they have finished, so it cannot be reported as a cut.
  - {name: Poco::Net::SocketReactor::stop, role: stop-accepting, advice: let run() return first}
  - name: Poco::Net::SocketAcceptor::SocketAcceptor
    when: {argument-count: 2}
    role: accept
    object: arg1
    advice: stop the reactor once no request is left
  # From version 1.15. A handler that runs may finish, but nothing more is read.
  - scope: [Poco::Net::HTTPReactorServer, Poco::Net::TCPReactorServer]
    name: start
    role: start
    advice: count the requests, wait until the count stays at zero and call stop() (see docs/recipes/InFlight.h)
  - scope: [Poco::Net::HTTPReactorServer, Poco::Net::TCPReactorServer]
    name: [stop, destructor]
    role: cut
    advice: count the requests, and first wait until the count stays at zero (see docs/recipes/InFlight.h)
  - {name: Poco::Net::TCPReactorServer::setRecvMessageCallback, callback: {callable: arg0, runs: request}}
  - {name: Poco::Net::HTTPRequest::getMethod, role: request-method}
  - scope: Poco::Net::NameValueCollection
    name: [get, has, find, "operator[]"]
    role: read-header
    value: arg0
  - {name: Poco::Net::WebSocket::sendFrame, role: stream-write}
  - {name: Poco::Net::WebSocket::receiveFrame, role: stream-read}

  # Data. shutdown() also closes the sessions that are lent out.
  - name: [Poco::Data::SessionPool::shutdown, Poco::Data::Session::close,
           Poco::Redis::Client::disconnect, Poco::MongoDB::Connection::disconnect]
    role: close
  - {name: [Poco::Data::Session::operator<<, Poco::Data::Statement::operator<<], role: store, value: arg0}

  # Threads
  - name: Poco::Thread::start
    when: {argument-count: 1}
    role: spawn
    callback: {callable: arg0, runs: thread, methods: run}
  - name: Poco::Thread::start
    when: {argument-count: 2}
    role: spawn
    callback: {callable: arg0, runs: thread, passes: arg1}
  - {name: Poco::Thread::startFunc, role: spawn, callback: {callable: arg0, runs: thread}}
  # The new thread blocks these as it starts.
  - {scope: Poco::Thread, name: [start, startFunc], role: block-signals, signals: [SIGQUIT, SIGTERM]}
  - {scope: Poco::Thread, name: [join, tryJoin], role: join, time: arg0, unit: milliseconds}
  - {scope: Poco::Thread, name: [sleep, trySleep], role: sleep, time: arg0, unit: milliseconds}

  - name: Poco::ThreadPool::start
    role: send
    callback: {callable: arg0, runs: event-loop, methods: run}
  - name: Poco::ThreadPool::startWithPriority
    role: send
    callback: {callable: arg1, runs: event-loop, methods: run}
  - name: Poco::TaskManager::start
    role: send
    callback: {callable: arg0, runs: event-loop, methods: runTask}
  - {name: [Poco::ThreadPool::joinAll, Poco::TaskManager::joinAll], role: wait}
  # Despite its name, stopAll() waits: ten seconds for each thread.
  - {scope: Poco::ThreadPool, name: [stopAll, destructor], role: wait, default-seconds: 10}
  - {name: [Poco::ThreadPool::used, Poco::TaskManager::count], role: in-flight}
  - {name: Poco::ThreadPool::defaultPool, returns: {singleton: Poco's default thread pool}}

  # wakeUpAll() is no close: the queue keeps its items and takes more.
  - {name: Poco::*NotificationQueue::enqueue*Notification, role: send}
  - {name: Poco::*NotificationQueue::dequeueNotification, role: receive}
  - {name: Poco::*NotificationQueue::waitDequeueNotification, role: receive, waits-for-item: true, time: arg0, unit: milliseconds}
  - {name: Poco::*NotificationQueue::wakeUpAll, role: notify}
  - {name: Poco::*NotificationQueue::size, role: in-flight}
  - name: Poco::*NotificationQueue::clear
    role: discard
    advice: let the workers empty the queue first

  # Synchronisation
  - {scope: [Poco::Mutex, Poco::FastMutex, Poco::SpinlockMutex], name: [lock, tryLock], role: lock}
  - {scope: Poco::RWLock, name: [readLock, writeLock], role: lock}
  - scope: [Poco::Mutex, Poco::FastMutex, Poco::SpinlockMutex, Poco::RWLock, Poco::ScopedLockWithUnlock]
    name: unlock
    role: unlock
  - scope: [Poco::ScopedLock, Poco::ScopedLockWithUnlock, Poco::ScopedRWLock, Poco::ScopedReadRWLock,
            Poco::ScopedWriteRWLock]
    name: constructor
    role: lock
    value: arg0
  - scope: [Poco::ScopedLock, Poco::ScopedLockWithUnlock, Poco::ScopedRWLock, Poco::ScopedReadRWLock,
            Poco::ScopedWriteRWLock]
    name: destructor
    role: unlock
  - name: [Poco::Event::set, Poco::Semaphore::set, Poco::Condition::signal, Poco::Condition::broadcast]
    role: notify
  - {scope: [Poco::Event, Poco::Semaphore], name: [wait, tryWait], role: await, time: arg0, unit: milliseconds}
  - {scope: Poco::Condition, name: [wait, tryWait], role: await, time: arg1, unit: milliseconds}

  - scope: Poco::Logger
    name: [log, fatal, critical, error, warning, notice, information, debug, trace]
    role: log

overrides:
  - {base: Poco::Net::HTTPRequestHandlerFactory, methods: createRequestHandler}
  - {base: Poco::Net::HTTPRequestHandler, methods: handleRequest}
  - {base: Poco::Net::TCPServerConnectionFactory, methods: createConnection}
  # TCPServerConnectionFactoryImpl makes these out of sight.
  - {base: Poco::Net::TCPServerConnection, methods: run, created-by-framework: true}
