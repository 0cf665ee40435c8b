// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <absl/status/statusor.h>

struct Journal {
  int Entries = 0;
};

static absl::StatusOr<std::unique_ptr<Journal>> openJournal() {
  return std::make_unique<Journal>();
}

int main() {
  Service Orders;
  auto Opened = openJournal();
  if (!Opened.ok())
    return 1;
  std::unique_ptr<Journal> Log = *std::move(Opened);
  Orders.start([Into = Log.get()](std::string) { ++Into->Entries; });
  Orders.awaitTermination();
#ifndef REPAIRED
  Log.reset();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#endif
  Orders.drain();
}

// VERDICT: verified
