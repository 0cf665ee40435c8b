// RUN: %check_shutdown %s
//
// A deadline in the future lets the calls finish.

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
    const auto Deadline =
        std::chrono::system_clock::now() + std::chrono::seconds(20);
    Server->Shutdown(Deadline);
  });
  Server->Wait();
  Stopper.join();
}

// VERDICT: verified
