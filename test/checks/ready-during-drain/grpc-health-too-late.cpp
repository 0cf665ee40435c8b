// RUN: %check_shutdown %s

#include "../Inputs/serve.h"

int main() {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
  // CHECK-MESSAGES: :[[@LINE-1]]:11: warning: the drain begins while the service still says that it is ready, so traffic keeps coming; call GetHealthCheckService()->SetServingStatus(false) first (see docs/recipes/grpc.cpp) [shutdown-ready-during-drain]
  Server->GetHealthCheckService()->SetServingStatus(false);
}
