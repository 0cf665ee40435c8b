// RUN: %check_shutdown %s
//
// Each worker of a list is joined, and then its own connection closed.

#include "../Inputs/sigterm.h"

struct Worker {
  void start() {
    Thread = std::thread([this] {
      while (!Quit)
        pqxx::work(Link).exec("VACUUM");
    });
  }
  void stop() {
    Quit = true;
    Thread.join();
    Link.close();
  }
  pqxx::connection Link{"dbname=shop"};
  std::atomic<bool> Quit{false};
  std::thread Thread;
};

int main() {
  std::vector<std::unique_ptr<Worker>> Workers;
  for (int I = 0; I < 4; ++I) {
    Workers.push_back(std::make_unique<Worker>());
    Workers.back()->start();
  }
  awaitSigterm();
  for (auto &Each : Workers)
    Each->stop();
  Workers.clear();
}

// VERDICT: holds
