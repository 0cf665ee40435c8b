// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/impl/service_type.h>
#include <thread>

int main() {
  Termination Signals;
  grpc::EnableDefaultHealthCheckService(true);
  grpc::Service Orders;
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort("127.0.0.1:8080", grpc::InsecureServerCredentials());
  Builder.RegisterService(&Orders);
  std::unique_ptr<grpc::Server> Server = Builder.BuildAndStart();
  std::thread Stopper([&] {
    Signals.wait();
    Server->GetHealthCheckService()->SetServingStatus(false);
#ifdef REPAIRED
    Server->Shutdown(std::chrono::system_clock::now() +
                     std::chrono::seconds(20));
#else
    Server->Shutdown(std::chrono::system_clock::now());
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}deadline{{.*}}[shutdown-hard-close]
#endif
  });
  Server->Wait();
  Stopper.join();
}

// VERDICT: unverified: no-handlers
