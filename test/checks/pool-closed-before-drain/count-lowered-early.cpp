// RUN: %check_shutdown %s
//
// The handler uses the connection after it has lowered the count.
// Known gap: a count is taken to cover the whole of the task that changes it.

#include "../Inputs/serve.h"

int main() {
  pqxx::connection Db("dbname=shop");
  std::atomic<int> Busy{0};
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    ++Busy;
    --Busy;
    pqxx::work Query(Db);
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  while (Busy > 0)
    usleep(1000);
  Db.close();
  // FIXME: This is a fault of shutdown-pool-closed-before-drain.
  Listener.join();
}

// VERDICT: verified
