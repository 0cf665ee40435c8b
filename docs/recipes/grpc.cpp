// gRPC. Shutdown(deadline) refuses new calls, sends idle connections away, and
// cancels the calls that are left at the deadline.
//
//   protoc worker.proto --cpp_out=. --grpc_out=. \
//     --plugin=protoc-gen-grpc="$(command -v grpc_cpp_plugin)"
//   c++ grpc.cpp worker.pb.cc worker.grpc.pb.cc -std=c++17 \
//     $(pkg-config --cflags --libs grpc++ protobuf)

#include "StopSignal.h"
#include "worker.grpc.pb.h"
#include <cstdlib>
#include <future>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>
#include <thread>

using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

class WorkerService : public Worker::Service {
  grpc::Status Work(grpc::ServerContext *, const Nothing *,
                    Nothing *) override {
    work();
    return grpc::Status::OK;
  }
};

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;
  WorkerService Service;

  grpc::EnableDefaultHealthCheckService(true);
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort(std::string(Host) + ":" + Port,
                           grpc::InsecureServerCredentials());
  Builder.RegisterService(&Service);
  std::unique_ptr<grpc::Server> Server = Builder.BuildAndStart();
  if (!Server)
    return 1;

  Stop.wait();
  Server->GetHealthCheckService()->SetServingStatus(false);
  std::future<void> Drained = std::async(std::launch::async, [&] {
    Server->Shutdown(std::chrono::system_clock::now() + Deadline);
  });
  // Even past its deadline, Shutdown() waits until the handlers return.
  if (Drained.wait_for(Deadline + 1s) == std::future_status::timeout)
    std::_Exit(1);
}
