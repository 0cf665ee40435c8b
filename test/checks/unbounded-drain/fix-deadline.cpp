// RUN: %check_shutdown %s

#include "../Inputs/serve.h"

int main() {
  grpc::Service Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown();
  // CHECK-NOTES: :[[@LINE-1]]:11: warning: 'Shutdown' has no deadline, so one stuck request holds the process until it is killed; give Shutdown() a deadline that leaves the calls time to finish (see docs/recipes/grpc.cpp) [shutdown-unbounded-drain]
  // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
  // CHECK-FIXES: Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(20));
}
