// RUN: %check_shutdown %s
// The deadline's length is unknown, but there is one. A second Shutdown() and
// the destructor have nothing left to wait for.

#include "../Inputs/serve.h"

static auto after(int Seconds) {
  return std::chrono::system_clock::now() + std::chrono::seconds(Seconds);
}

int main(int, char **Argv) {
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(after(std::atoi(Argv[1])));
  Server->Shutdown();
}

// VERDICT: unverified: no-handlers
