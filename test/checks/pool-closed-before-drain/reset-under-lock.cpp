// A common lock helps only a handler that looks whether the client is there.
// RUN: %check_shutdown %s --suffix=BLIND
// RUN: %check_shutdown %s -- -DLOOKS

#include "../Inputs/sigterm.h"

int main() {
  std::mutex Mutex;
  auto Link = std::make_unique<pqxx::connection>("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &Out) {
    std::lock_guard<std::mutex> Lock(Mutex);
#ifdef LOOKS
    if (!Link) {
      Out.status = 503;
      return;
    }
#endif
    pqxx::work(*Link).exec("SELECT 1");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Link.reset();
    // CHECK-MESSAGES-BLIND: :[[@LINE-1]]:{{.*}} [shutdown-pool-closed-before-drain]
  }
  Listener.join();
}

// VERDICT: verified
