// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A thread's function owns the ticket that it is given, and gives it back as it
// returns.
// VERDICT: verified

#include "../Inputs/serve.h"

static std::atomic<int> Open{0};

class Ticket {
public:
  Ticket() { ++Open; }
  Ticket(Ticket &&Other) : Owns(Other.Owns) { Other.Owns = false; }
  ~Ticket() {
    if (Owns)
      --Open;
  }

private:
  bool Owns = true;
};

static void audit(Ticket) { std::puts("audited"); }

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::thread(audit, Ticket()).detach();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
  });
  serveUntilSigterm(Server);
#ifdef REPAIRED
  while (Open > 0)
    usleep(1000);
#endif
}
