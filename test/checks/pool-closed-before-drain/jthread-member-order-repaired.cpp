// RUN: %check_shutdown %s -- -std=c++20
//
// The jthread is declared last, so it is joined first.

#include "../Inputs/sigterm.h"

class Sweeper {
public:
  void start() {
    Thread = std::jthread([this](std::stop_token Token) {
      while (!Token.stop_requested()) {
        pqxx::work(Link).exec("VACUUM");
        sleep(1);
      }
    });
  }

private:
  pqxx::connection Link{"dbname=shop"};
  std::jthread Thread;
};

int main() {
  Sweeper Job;
  Job.start();
  awaitSigterm();
}

// VERDICT: holds
