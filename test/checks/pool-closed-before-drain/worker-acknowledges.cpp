// RUN: %check_shutdown %s
//
// The worker says when it has left its loop, and main waits for that.

#include "../Inputs/sigterm.h"

int main() {
  pqxx::connection Link("dbname=shop");
  std::atomic<bool> Quit{false}, Left{false};
  std::thread Sweeper([&] {
    while (!Quit)
      pqxx::work(Link).exec("VACUUM");
    Left = true;
  });
  awaitSigterm();
  Quit = true;
  while (!Left)
    usleep(1000);
  Link.close();
  Sweeper.join();
}

// VERDICT: holds
