version: 1
library: gRPC
namespaces: [grpc, gpr_*]

calls:
  - name: grpc::ServerBuilder::BuildAndStart
    role: start
    object: result
    makes-threads: true
    advice: call Shutdown(deadline) from an ordinary thread (see docs/recipes/grpc.cpp)
  - name: [grpc::Server::Wait, grpc::ServerInterface::Wait]
    role: serve
    advice: call Shutdown(deadline) from an ordinary thread (see docs/recipes/grpc.cpp)
  - name: grpc::ServerInterface::Shutdown
    role: drain
    time: arg0
    offers-deadline: true
    cancels-streams: true
    advice: give Shutdown() a deadline that leaves the calls time to finish (see docs/recipes/grpc.cpp)
    fix:
      arguments: std::chrono::system_clock::now() + std::chrono::seconds(20)
      include: chrono
  - name: grpc::Server::~Server
    role: drain
    offers-deadline: true
    advice: call Shutdown(deadline) before the server is destroyed (see docs/recipes/grpc.cpp)
  - scope: grpc::ServerBuilder
    name: [RegisterService, RegisterAsyncGenericService, RegisterCallbackGenericService]
    role: attach
    value: last

  # A service's constructor, generated or not, registers its methods with these.
  - name: grpc::internal::RpcMethodHandler::RpcMethodHandler
    object: arg1
    callback: {callable: arg0, runs: request, passes: arg1}
  - scope: grpc::internal
    name: [ClientStreamingHandler::ClientStreamingHandler, ServerStreamingHandler::ServerStreamingHandler,
           BidiStreamingHandler::BidiStreamingHandler]
    object: arg1
    callback: {callable: arg0, runs: stream, passes: arg1}

  - name: grpc::CompletionQueue::Shutdown
    role: close
    needed-by-server: true
    advice: shut the server down first, and start no operation once the queue is shut down
  - {name: grpc::CompletionQueue::Next, role: receive, value: arg0, waits-for-item: true}
  - {name: grpc::CompletionQueue::AsyncNext, role: receive, value: arg0, time: arg2}
  - {name: grpc::AsyncGenericService::RequestCall, role: send, object: arg3, value: last, refuses: abort}
  - name: [grpc::Service::RequestAsyncUnary, grpc::Service::RequestAsyncServerStreaming]
    role: send
    object: arg5
    value: last
    refuses: abort
  - name: [grpc::Service::RequestAsyncClientStreaming, grpc::Service::RequestAsyncBidiStreaming]
    role: send
    object: arg4
    value: last
    refuses: abort
  - name: grpc::Alarm::Set
    when: {argument-count: 3}
    role: send
    object: arg0
    value: last
    refuses: abort

  # Without a deadline, Shutdown() changes the result of none of these.
  - name: [grpc::internal::WriterInterface::Write, grpc::ServerWriter::Write,
           grpc::ServerReaderWriter::Write]
    role: stream-write
  - {name: [grpc::ServerReader::Read, grpc::ServerReaderWriter::Read], role: stream-read}
  - {name: grpc::ServerContextBase::IsCancelled, role: peer-state}

  - {name: grpc::Server*Reactor::StartWrite, role: stream-write}
  - {name: [grpc::Server*Reactor::Finish, grpc::Server*Reactor::StartWriteAndFinish], role: finish}

  - name: grpc::EnableDefaultHealthCheckService
    role: offer-readiness
    value: arg0
    advice: call GetHealthCheckService()->SetServingStatus(false) first (see docs/recipes/grpc.cpp)
  - {name: grpc::HealthCheckServiceInterface::SetServingStatus, role: set-readiness, value: last}
  # This one only pins NOT_SERVING. The server goes on serving.
  - {name: grpc::HealthCheckServiceInterface::Shutdown, role: set-readiness}

  - {name: gpr_now, role: now}
  - {name: gpr_time_add, role: add-times}
  - {name: gpr_inf_future, role: forever}
  - {name: gpr_time_from_seconds, role: make-duration, time: arg0}
  - {name: gpr_time_from_millis, role: make-duration, time: arg0, unit: milliseconds}
  - {name: gpr_sleep_until, role: sleep, time: arg0}
  - {name: gpr_log, role: log}

overrides:
  - base: grpc::Service
    taking: [grpc::ServerWriter, grpc::ServerReader, grpc::ServerReaderWriter]
    runs: stream
  - base: grpc::Service
    taking: [grpc::ServerContext, grpc::CallbackServerContext]
  - {base: grpc::CallbackGenericService, methods: CreateReactor}
  - base: [grpc::ServerUnaryReactor, grpc::ServerReadReactor, grpc::ServerWriteReactor,
           grpc::ServerBidiReactor]
    methods: [OnSendInitialMetadataDone, OnReadDone, OnWriteDone, OnCancel, OnDone]
    needs-finish: true
