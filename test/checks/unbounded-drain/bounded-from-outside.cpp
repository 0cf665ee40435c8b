// RUN: %check_shutdown %s
// The drain runs aside, and main gives it twenty seconds.

#include "../Inputs/serve.h"
#include <future>

int main() {
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  auto Drain = std::async(std::launch::async, [&] { Server->Shutdown(); });
  if (Drain.wait_for(20s) == std::future_status::timeout)
    std::_Exit(1);
}

// VERDICT: unverified: no-handlers
