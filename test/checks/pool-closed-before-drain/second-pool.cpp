// RUN: %check_shutdown %s
//
// Of two pools from one factory, the one that no handler uses closes early.

#include "../Inputs/sigterm-flag.h"

struct Database {
  explicit Database(const std::string &File) : Pool("SQLite", File) {}
  void query() { Pool.get() << "SELECT 1"; }
  void close() { Pool.shutdown(); }
  Poco::Data::SessionPool Pool;
};

static std::unique_ptr<Database> open(const std::string &File) {
  return std::make_unique<Database>(File);
}

int main() {
  auto Orders = open("orders.db");
  auto Reports = open("reports.db");
  Reports->query();
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Orders->query();
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Reports->close();
  Server.stop();
  Listener.join();
  Orders->close();
}

// VERDICT: verified
