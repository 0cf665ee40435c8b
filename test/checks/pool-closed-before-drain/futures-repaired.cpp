// RUN: %check_shutdown %s
//
// The futures are collected first.

#include "../Inputs/sigterm.h"
#include <future>

int main() {
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  std::vector<std::future<void>> Jobs;
  for (int I = 0; I < 4; ++I)
    Jobs.push_back(
        std::async(std::launch::async, [&] { Pool.get() << "VACUUM"; }));
  awaitSigterm();
  for (auto &Job : Jobs)
    Job.get();
  Pool.shutdown();
}

// VERDICT: holds
