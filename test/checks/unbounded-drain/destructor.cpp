// RUN: %check_shutdown %s
// The destructor drains like Shutdown(), with no deadline.

#include "../Inputs/serve.h"

int main() {
  grpc::Service Service;
  auto Server = startServer(Service);
  // CHECK-MESSAGES: :[[@LINE-1]]:8: warning: '~Server' has no deadline, so one stuck request holds the process until it is killed; call Shutdown(deadline) before the server is destroyed (see docs/recipes/grpc.cpp) [shutdown-unbounded-drain]
  awaitSigterm();
}
