// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A wait for a count stands for the join of a detached thread.

#include "../Inputs/serve.h"

int main() {
  pqxx::connection Db("dbname=shop");
  std::atomic<int> Busy{1};
  std::thread([&] {
    pqxx::work Query(Db);
    --Busy;
  }).detach();
  awaitSigterm();
#ifndef REPAIRED
  Db.close();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
#endif
  while (Busy > 0)
    usleep(1000);
#ifdef REPAIRED
  Db.close();
#endif
}

// VERDICT: holds
