// RUN: %check_shutdown %s
// One helper turns the status both ways, and false comes before the drain.

#include "../Inputs/serve.h"

static void announce(grpc::Server &Server, bool Serving) {
  if (auto *Health = Server.GetHealthCheckService())
    Health->SetServingStatus("", Serving);
}

int main() {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::Service Service;
  auto Server = startServer(Service);
  announce(*Server, true);
  awaitSigterm();
  announce(*Server, false);
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: unverified: no-handlers
