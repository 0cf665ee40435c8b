// One release destroys four stores. From the third on, their destructors share
// a frame, and the handler's store is the fourth.
// RUN: %check_shutdown %s --suffix=EARLY
// RUN: %check_shutdown %s -- -DREPAIRED

#include "../Inputs/sigterm.h"

struct Store {
  ~Store() { delete Rows; }
  std::vector<int> *Rows = new std::vector<int>;
};

int main() {
  std::vector<std::unique_ptr<Store>> Stores;
  Stores.push_back(std::make_unique<Store>());
  Stores.push_back(std::make_unique<Store>());
  Stores.push_back(std::make_unique<Store>());
  auto Last = std::make_unique<Store>();
  std::vector<int> *Rows = Last->Rows;
  Stores.push_back(std::move(Last));

  httplib::Server Server;
  Server.Get("/", [Rows](const httplib::Request &, httplib::Response &Out) {
    Out.status = Rows->empty() ? 404 : 200;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
#ifndef REPAIRED
  Stores.clear();
#endif
  Server.stop();
  Listener.join();
}

// CHECK-MESSAGES-EARLY: warning: {{.*}} [shutdown-pool-closed-before-drain]

// VERDICT: verified
