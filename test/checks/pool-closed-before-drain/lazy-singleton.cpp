// RUN: %check_shutdown %s
//
// The shutdown calls the accessor, whose constructor closes a connection that
// has failed. That constructor ran long before.

#include "../Inputs/serve.h"

class Store {
public:
  static Store &instance() {
    static std::once_flag Made;
    static Store *Instance;
    std::call_once(Made, [] { Instance = new Store; });
    return *Instance;
  }
  void run(const char *Sql) {
    sqlite3_exec(Link, Sql, nullptr, nullptr, nullptr);
  }

private:
  Store() {
    if (sqlite3_open("shop.db", &Link) != 0)
      sqlite3_close(Link);
  }
  sqlite3 *Link = nullptr;
};

int main() {
  Store::instance().run("SELECT 1");
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    Store::instance().run("SELECT 2");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Store::instance().run("SELECT 3");
  Server.stop();
  Listener.join();
}

// VERDICT: verified
