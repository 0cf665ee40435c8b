// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The handler's use is deep in code that is too large to unfold, and that takes
// no part in synchronisation.

#include "../Inputs/serve.h"

struct Totals {
  int Sum = 0;
};

#define TEN(X) X X X X X X X X X X
static Totals *Current;

static void add() { TEN(TEN(TEN(Current->Sum = Current->Sum + 1;))) }

int main() {
  Current = new Totals;
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) { add(); });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
#ifdef REPAIRED
  Listener.join();
#endif
  delete Current;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
#ifndef REPAIRED
  Listener.join();
#endif
}

// VERDICT: verified
