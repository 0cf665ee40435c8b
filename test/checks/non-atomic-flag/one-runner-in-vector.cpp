// RUN: %check_shutdown %s
//
// Each context of a list is run by one thread, so its callbacks never overlap.

#include "../Inputs/sigterm.h"

struct Shard {
  void next() {
    asio::post(Loop, [this] {
      if (!Stopped)
        next();
    });
  }
  void stop() {
    asio::post(Loop, [this] { Stopped = true; });
  }
  asio::io_context Loop;
  bool Stopped = false;
};

int main() {
  std::vector<std::unique_ptr<Shard>> Shards;
  std::vector<std::thread> Threads;
  for (int I = 0; I < 4; ++I) {
    Shards.push_back(std::make_unique<Shard>());
    Shard *Own = Shards.back().get();
    Own->next();
    Threads.emplace_back([Own] { Own->Loop.run(); });
  }
  awaitSigterm();
  for (auto &Each : Shards)
    Each->stop();
  for (auto &Thread : Threads)
    Thread.join();
}

// VERDICT: holds
