// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// Hooks that are fields of a list's items keep their order, from either end.

#include "../Inputs/serve.h"

struct Hook {
  const char *Name;
  std::function<void()> Run;
};

int main() {
  pqxx::connection Db("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    pqxx::work Query(Db);
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  auto CloseDb = [&] {
    Db.close();
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  };
  auto StopServer = [&] {
    Server.stop();
    Listener.join();
  };
  std::vector<Hook> Hooks;
  Hooks.push_back({"db", CloseDb});
  Hooks.push_back({"server", StopServer});
  awaitSigterm();
#ifdef REPAIRED
  for (auto Next = Hooks.rbegin(); Next != Hooks.rend(); ++Next)
    Next->Run();
#else
  for (Hook &Next : Hooks)
    Next.Run();
#endif
}

// VERDICT: verified
