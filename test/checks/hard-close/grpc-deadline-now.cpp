// RUN: %check_shutdown %s
//
// A deadline that has already come cancels every call.

#include "../Inputs/sigterm.h"

struct Echo : grpc::Service {
  virtual grpc::Status Say(grpc::ServerContext *, const int *In, int *Out) {
    *Out = *In;
    return grpc::Status::OK;
  }
};

int main() {
  Echo Service;
  grpc::ServerBuilder Builder;
  Builder.RegisterService(&Service);
  auto Server = Builder.BuildAndStart();
  std::thread Stopper([&] {
    awaitSigterm();
    const auto Deadline = std::chrono::system_clock::now();
    Server->Shutdown(Deadline);
    // CHECK-MESSAGES: :[[@LINE-1]]:13: warning: 'Shutdown' cuts the requests in flight, and nothing has waited for them; {{.*}} [shutdown-hard-close]
  });
  Server->Wait();
  Stopper.join();
}
