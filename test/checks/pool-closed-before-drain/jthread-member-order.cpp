// RUN: %check_shutdown %s -- -std=c++20
//
// The jthread is declared first, so it is joined after the connection is gone.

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
  std::jthread Thread;
  pqxx::connection Link{"dbname=shop"};
  // CHECK-MESSAGES: :[[@LINE-1]]:20: warning: 'Link' is destroyed while a thread can still use it; {{.*}} [shutdown-pool-closed-before-drain]
};

int main() {
  Sweeper Job;
  Job.start();
  awaitSigterm();
}
