// RUN: %check_shutdown %s
//
// Each worker has its own connection; the second is closed before its own
// worker is joined.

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
  Users.close();
  // CHECK-MESSAGES: :[[@LINE-1]]:9: warning: 'Users' is closed while a thread can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  Second.join();
}
