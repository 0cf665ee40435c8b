// RUN: %faulty
// RUN: %repaired
// A service that registers its method as generated code does, with a lambda.

#include "Inputs/service.h"
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/service_type.h>
#include <grpcpp/support/method_handler.h>
#include <map>

using grpc::ByteBuffer;
using Prices = std::map<size_t, int>;

class Shop final : public grpc::Service {
public:
  explicit Shop(const Prices &Known) : Known(Known) {
    AddMethod(new grpc::internal::RpcServiceMethod(
        "/Shop/Find", grpc::internal::RpcMethod::NORMAL_RPC,
        new grpc::internal::RpcMethodHandler<Shop, ByteBuffer, ByteBuffer>(
            [](Shop *Self, grpc::ServerContext *, const ByteBuffer *Request,
               ByteBuffer *) { return Self->find(Request->Length()); },
            this)));
  }

private:
  grpc::Status find(size_t Item) const {
    return Known.count(Item) ? grpc::Status::OK : grpc::Status::CANCELLED;
  }
  const Prices &Known;
};

int main() {
  Termination Signals;
  auto Known = std::make_unique<Prices>();
  Shop Service(*Known);
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort("127.0.0.1:8080", grpc::InsecureServerCredentials());
  Builder.RegisterService(&Service);
  std::unique_ptr<grpc::Server> Server = Builder.BuildAndStart();
  Signals.wait();
#ifndef REPAIRED
  Known.reset();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#endif
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(20));
}

// VERDICT: verified
