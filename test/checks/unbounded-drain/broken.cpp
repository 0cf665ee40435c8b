// RUN: %check_shutdown %s --broken
// A deadline that does not compile is not a missing one.

#include "../Inputs/serve.h"

int main() {
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + Grace);
  Server->Shutdown();
}

// VERDICT: unverified: no-handlers
