// RUN: %check_shutdown %s
//
// Each connection is closed after its own worker is joined.

#include "../Inputs/sigterm.h"

static std::atomic<bool> Running{true};

static void sweep(pqxx::connection &Link) {
  while (Running)
    pqxx::work(Link).exec("VACUUM");
}

int main() {
  pqxx::connection Orders("dbname=orders"), Users("dbname=users");
  std::thread First(sweep, std::ref(Orders));
  std::thread Second(sweep, std::ref(Users));
  awaitSigterm();
  Running = false;
  First.join();
  Orders.close();
  Second.join();
  Users.close();
}

// VERDICT: holds
