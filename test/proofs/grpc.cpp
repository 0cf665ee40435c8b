// What gRPC's ways to stop do to ten calls in flight. The right way, with a
// deadline, is the recipe's.
//
// RUN: rm -rf %t.gen && mkdir %t.gen
// RUN: protoc -I%S/Inputs orders.proto --cpp_out=%t.gen --grpc_out=%t.gen \
// RUN:   --plugin=protoc-gen-grpc=%grpc_plugin
// RUN: cat %t.gen/orders.pb.cc %t.gen/orders.grpc.pb.cc > %t.gen/all.cc
// RUN: %compile -c %t.gen/all.cc -o %t.gen/all.o
//
// DEFINE: %{way} =
// DEFINE: %{flags} = -isystem %t.gen -D%{way}
// DEFINE: %{build} = %compile %s %{flags} %t.gen/all.o -o %t.exe \
// DEFINE:   -lgrpc++ -lgrpc -lgpr -lprotobuf -labsl_synchronization
// DEFINE: %{lint} = %check_shutdown %s --suffix=%{way} -- %{flags}
// DEFINE: %{run} = %drill --protocol grpc --url 127.0.0.1:@PORT@/Orders/Place \
// DEFINE:   --clients 10 --idle 0 -- %gate
// DEFINE: %{start} = admit=1 signalled held=10 sigterm
// DEFINE: %{drains} = %{run} '%{start} settled release' %t.exe \
// DEFINE:   | FileCheck %s --check-prefix=DRAINED
//
// REDEFINE: %{way} = EXPIRED
// RUN: %{build} && %{lint}
// RUN: %{run} '%{start} connections=0 release' %t.exe \
// RUN:   | FileCheck %s --check-prefix=CUT
//
// REDEFINE: %{way} = UNBOUNDED
// RUN: %{build} && %{lint} && %{drains}
//
// The drill sees a call fail during the drain, with or without a first header.
// RUN: env FAIL=at-once %{run} '%{start} settled release' %t.exe \
// RUN:   | FileCheck %s --check-prefix=FAILED
// RUN: env FAIL=after-headers %{run} '%{start} settled release' %t.exe \
// RUN:   | FileCheck %s --check-prefix=FAILED
//
// REDEFINE: %{way} = DESTRUCTOR
// RUN: %{build} && %{lint} && %{drains}

// Even past its deadline, Shutdown() waits for the handlers that it has cut.
// CUT-COUNT-11: released
// CUT-NEXT: stopped
// CUT: failed: the server lost 10 of 10 requests

// FAILED: failed: the server lost 10 of 10 requests

// DRAINED-COUNT-11: released
// DRAINED-NEXT: stopped
// DRAINED: answered 10
// DRAINED: server exited with status 0

#include "Inputs/Proof.h"
#include "orders.grpc.pb.h"
#include <atomic>
#include <chrono>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>

class OrderService : public Orders::Service {
  grpc::Status Place(grpc::ServerContext *Call, const Nothing *,
                     Nothing *) override {
    waitAtGate();
    const char *Failure = std::getenv("FAIL");
    if (!Failure || Calls++ == 0)
      return grpc::Status::OK;
    if (Failure == std::string("after-headers"))
      Call->AddInitialMetadata("order", "taken");
    return {grpc::StatusCode::INTERNAL, "failed"};
  }

  std::atomic<int> Calls = 0;
};

int main() {
  Termination Signal;
  OrderService Service;
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort("127.0.0.1:" + std::to_string(portOfTest()),
                           grpc::InsecureServerCredentials());
  Builder.RegisterService(&Service);
  std::unique_ptr<grpc::Server> Server = Builder.BuildAndStart();

  Signal.wait();
#if defined(EXPIRED)
  Server->Shutdown(std::chrono::system_clock::now());
  // CHECK-MESSAGES-EXPIRED: :[[@LINE-1]]:{{.*}} [shutdown-hard-close]
#elif defined(UNBOUNDED)
  Server->Shutdown();
  // CHECK-MESSAGES-UNBOUNDED: :[[@LINE-1]]:{{.*}} [shutdown-unbounded-drain]
#elif defined(DESTRUCTOR)
  Server.reset();
  // CHECK-MESSAGES-DESTRUCTOR: :[[@LINE-1]]:{{.*}} [shutdown-unbounded-drain]
#endif
  say("stopped");
}
