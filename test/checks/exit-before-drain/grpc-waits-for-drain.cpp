// RUN: %check_shutdown %s
//
// Wait() returns only when the drain on the other thread is over.

#include "../Inputs/sigterm-flag.h"

struct Echo : grpc::Service {
  virtual grpc::Status Say(grpc::ServerContext *, const int *In, int *Out) {
    *Out = *In;
    return grpc::Status::OK;
  }
};

int main() {
  static Echo Service;
  grpc::Server *Server =
      grpc::ServerBuilder().RegisterService(&Service).BuildAndStart().release();
  awaitSigterm();
  std::thread([Server] {
    Server->Shutdown(std::chrono::system_clock::now() +
                     std::chrono::seconds(20));
  }).detach();
  Server->Wait();
  return 0;
}

// VERDICT: verified
