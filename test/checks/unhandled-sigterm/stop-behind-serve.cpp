// RUN: %check_shutdown %s
// Wait() returns only after Shutdown(), which comes after Wait(). The drain
// has no deadline either, but it is one cause and so one finding.

#include <clients.h>

static std::atomic<bool> Stop{false};

int main() {
  std::signal(SIGTERM, [](int) { Stop = true; });
  auto Server = grpc::ServerBuilder().BuildAndStart();
  Server->Wait();
  // CHECK-NOTES: :[[@LINE-1]]:11: warning: SIGTERM is caught, but nothing that it does ends 'Wait', so the process serves until it is killed; call Shutdown(deadline) from an ordinary thread (see docs/recipes/grpc.cpp) [shutdown-unhandled-sigterm]
  // CHECK-NOTES: :[[@LINE-4]]:24: note: SIGTERM arrives here
  // CHECK-NOTES: :[[@LINE+2]]:13: note: this stop is not reached
  if (Stop)
    Server->Shutdown();
}
