// RUN: %check_shutdown %s
// SIGALRM ends the process if the drain takes too long.

#include "../Inputs/serve.h"

int main() {
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  alarm(25);
  Server->Shutdown();
}

// VERDICT: unverified: no-handlers
