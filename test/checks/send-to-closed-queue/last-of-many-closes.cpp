// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Each way to the close is judged, however many came before it.

#include "../Inputs/jobs.h"
#include "../Inputs/serve.h"

#define TEN(X) X X X X X X X X X X

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) { put(); });
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-send-to-closed-queue]
  std::thread Worker(work);
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  TEN(if (rand()) {
    Listener.join();
    finish(Worker);
    return 0;
  })
#ifdef REPAIRED
  Listener.join();
  finish(Worker);
#else
  finish(Worker);
  Listener.join();
#endif
}

// VERDICT: verified
