// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A count of zero says nothing while requests still come in.

#include "../Inputs/serve.h"

int main() {
  pqxx::connection Db("dbname=shop");
  std::atomic<int> Busy{0};
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    ++Busy;
    pqxx::work Query(Db);
    --Busy;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
#ifdef REPAIRED
  Server.stop();
#endif
  while (Busy > 0)
    usleep(1000);
  Db.close();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  Server.stop();
  Listener.join();
}

// VERDICT: verified
