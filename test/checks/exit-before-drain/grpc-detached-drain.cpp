// RUN: %check_shutdown %s
//
// The drain runs on a detached thread, and main does not wait for it.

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
  return 0;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
}
