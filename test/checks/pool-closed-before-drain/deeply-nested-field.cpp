// RUN: %check_shutdown %s --suffix=FAULTY -- -DDEPTH=8
// RUN: %check_shutdown %s -- -DDEPTH=16
//
// What a field holds is not followed past some depth.

#include "../Inputs/serve.h"

template <int Depth> struct Layer {
  Layer<Depth - 1> Below;
  sqlite3 *&db() { return Below.db(); }
};

template <> struct Layer<0> {
  sqlite3 *Db;
  sqlite3 *&db() { return Db; }
};

static Layer<DEPTH> App;

int main() {
  sqlite3_open("shop.db", &App.db());
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    sqlite3_exec(App.db(), "VACUUM", nullptr, nullptr, nullptr);
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  sqlite3_close(App.db());
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  Server.stop();
  Listener.join();
}

// VERDICT: unverified: limit
