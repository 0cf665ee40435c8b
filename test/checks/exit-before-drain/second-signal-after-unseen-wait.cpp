// RUN: %check_shutdown %s
//
// The stop follows the installation at once, so the first signal has come, in
// the function that is out of view.

#include <libraries.h>

void awaitSigterm();

int main() {
  std::unique_ptr<grpc::Server> Server = grpc::ServerBuilder().BuildAndStart();
  awaitSigterm();
  std::signal(SIGTERM, [](int) { _exit(1); });
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(20));
}

// VERDICT: unverified: no-handlers, untraced-signal
