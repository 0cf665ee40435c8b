// RUN: %faulty
// RUN: %repaired

#include <brpc.h>
#include <unistd.h>

// Stands for the class that protoc generates.
struct EchoService : google::protobuf::Service {
  using Message = google::protobuf::Message;
  using Method = google::protobuf::MethodDescriptor;
  const google::protobuf::ServiceDescriptor *GetDescriptor() override {
    return nullptr;
  }
  const Message &GetRequestPrototype(const Method *) const override { throw 0; }
  const Message &GetResponsePrototype(const Method *) const override {
    throw 0;
  }
  void CallMethod(const Method *, google::protobuf::RpcController *,
                  const Message *, Message *,
                  google::protobuf::Closure *Done) override {
#ifndef REPAIRED
    bthread_usleep(30'000'000);
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-long-handler]
#endif
    Done->Run();
  }
};

int main() {
  EchoService Echo;
  brpc::Server Server;
  Server.AddService(&Echo, brpc::SERVER_DOESNT_OWN_SERVICE);
  if (Server.Start(8080, nullptr) != 0)
    return 1;
  while (!brpc::IsAskedToQuit())
    sleep(1);
  Server.Stop(0);
#ifdef REPAIRED
  Server.Join();
#endif
  _exit(0);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}Join(){{.*}}[shutdown-exit-before-drain]
}

// VERDICT: unverified: unknown-argument
