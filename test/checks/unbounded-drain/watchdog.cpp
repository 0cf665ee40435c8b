// RUN: %check_shutdown %s
// A thread ends the process if the drain takes too long.

#include "../Inputs/serve.h"

int main() {
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  std::thread([] {
    std::this_thread::sleep_for(25s);
    std::_Exit(1);
  }).detach();
  Server->Shutdown();
}

// VERDICT: unverified: no-handlers
