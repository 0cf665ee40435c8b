// RUN: %check_shutdown %s
//
// The connection is closed before the futures are collected.

#include "../Inputs/sigterm.h"
#include <future>

int main() {
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  std::vector<std::future<void>> Jobs;
  for (int I = 0; I < 4; ++I)
    Jobs.push_back(
        std::async(std::launch::async, [&] { Pool.get() << "VACUUM"; }));
  awaitSigterm();
  Pool.shutdown();
  // CHECK-MESSAGES: :[[@LINE-1]]:8: warning: 'Pool' is closed while a thread can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  for (auto &Job : Jobs)
    Job.get();
}
