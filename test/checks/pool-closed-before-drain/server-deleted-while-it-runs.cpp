// stop() does not wait, and the server holds its handlers.
// RUN: %check_shutdown %s --suffix=EARLY
// RUN: %check_shutdown %s -- -DREPAIRED

#include "../Inputs/sigterm.h"

int main() {
  auto Server = std::make_unique<httplib::Server>();
  Server->Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 200;
  });
  std::thread Listener([&] { Server->listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server->stop();
#ifdef REPAIRED
  Listener.join();
  Server.reset();
#else
  Server.reset();
  // CHECK-MESSAGES-EARLY: :[[@LINE-1]]:{{.*}} 'Server' is destroyed {{.*}} [shutdown-pool-closed-before-drain]
  Listener.join();
#endif
}

// VERDICT: verified
