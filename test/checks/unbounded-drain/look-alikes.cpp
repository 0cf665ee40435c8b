// RUN: %check_shutdown %s
// Other things are called Shutdown(), and a failed start has nothing to drain.

#include "../Inputs/serve.h"

struct Cache {
  void Shutdown() {}
};

int main() {
  Cache Recent;
  grpc::ServerBuilder Builder;
  auto Queue = Builder.AddCompletionQueue();
  auto Server = Builder.BuildAndStart();
  if (access("/etc/service", R_OK) != 0) {
    Server->Shutdown();
    return 1;
  }
  awaitSigterm();
  Server->GetHealthCheckService()->Shutdown();
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
  Queue->Shutdown();
  Recent.Shutdown();
}

// VERDICT: unverified: no-handlers
