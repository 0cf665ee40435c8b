// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Next() returns false only once the queue is shut down.

#include "../Inputs/sigterm.h"

int main() {
  grpc::ServerBuilder Builder;
  auto Queue = Builder.AddCompletionQueue();
  auto Server = Builder.BuildAndStart();
  std::thread Poller([&] {
    void *Tag;
    bool Ok;
    while (Queue->Next(&Tag, &Ok))
      std::puts("event");
  });
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(5));
#ifdef REPAIRED
  Queue->Shutdown();
#endif
  Poller.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}is blocked in 'Next'{{.*}} [shutdown-blocked-wait]
}

// VERDICT: verified
