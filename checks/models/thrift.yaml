version: 1
library: Thrift
namespaces: apache::thrift

types:
  - {name: apache::thrift::concurrency::ThreadManager, kind: executor}

calls:
  - name: [apache::thrift::server::T*Server::serve, apache::thrift::server::TServerFramework::serve,
           apache::thrift::server::TServer::serve, apache::thrift::server::TServer::run]
    role: serve
    advice: call stop() from an ordinary thread and let serve() return
  # One virtual function with two opposite behaviours.
  - scope: [apache::thrift::server::TServer, apache::thrift::server::TServerFramework]
    name: stop
    receiver: apache::thrift::server::TServerFramework
    role: stop-accepting
    advice: let serve() return first, by joining the thread that calls it
  - scope: [apache::thrift::server::TServer, apache::thrift::server::TNonblockingServer]
    name: stop
    receiver: apache::thrift::server::TNonblockingServer
    role: cut
    advice: count the requests, and first wait until the count stays at zero (see docs/recipes/InFlight.h)

  - name: apache::thrift::concurrency::ThreadManager::add
    role: send
    refuses: exception
    callback: {callable: arg0, runs: event-loop, methods: run}
  # The header says that stop() leaves the queue. It runs all of it.
  - {scope: apache::thrift::concurrency::ThreadManager, name: [stop, destructor], role: wait}
  - {name: apache::thrift::concurrency::ThreadManager::stop, role: close}
  - scope: apache::thrift::concurrency::ThreadManager
    name: [pendingTaskCount, totalTaskCount]
    role: in-flight

overrides:
  # The generated processor has such a method for each call of the service.
  - base: [apache::thrift::TProcessor, apache::thrift::TDispatchProcessor]
    taking: apache::thrift::protocol::TProtocol
