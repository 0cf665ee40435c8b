// gRPC: the server's Shutdown() does not end a loop on Next(). The queue's
// does.
//
// DEFINE: %{steps} = said=listening sigterm said=joining
// RUN: %compile %s -lgrpc++ -lgrpc -lgpr -labsl_synchronization -o %t.exe
// RUN: %alone '%{steps} stuck' %t.exe | FileCheck %s --check-prefix=STUCK
// RUN: %alone '%{steps}' %t.exe queue | FileCheck %s --check-prefix=ENDS

// STUCK-NOT: emptied
// STUCK: stuck with
// ENDS: emptied
// ENDS: status 0

#include "Inputs/Proof.h"
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>
#include <thread>

int main(int Argc, char **) {
  Termination Signal;
  grpc::AsyncGenericService Service;
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort("127.0.0.1:" + std::to_string(portOfTest()),
                           grpc::InsecureServerCredentials());
  Builder.RegisterAsyncGenericService(&Service);
  auto Queue = Builder.AddCompletionQueue();
  auto Server = Builder.BuildAndStart();
  std::thread Poller([&] {
    void *Tag = nullptr;
    bool Ok = false;
    while (Queue->Next(&Tag, &Ok))
      continue;
    say("emptied");
  });
  say("listening");

  Signal.wait();
  Server->Shutdown();
  if (Argc > 1)
    Queue->Shutdown();
  say("joining");
  Poller.join();
}
