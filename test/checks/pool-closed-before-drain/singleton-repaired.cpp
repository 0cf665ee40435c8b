// RUN: %check_shutdown %s
//
// The connection is closed once listen() has returned.

#include "../Inputs/sigterm.h"

class Database {
public:
  static Database &instance() {
    static Database Only;
    return Only;
  }
  size_t count() {
    std::lock_guard<std::mutex> Lock(Mutex);
    pqxx::work Work(Link);
    return Work.exec("SELECT * FROM item").size();
  }
  void disconnect() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Link.close();
  }

private:
  std::mutex Mutex;
  pqxx::connection Link{"dbname=shop"};
};

int main() {
  httplib::Server Server;
  Server.Get("/", [](const auto &, auto &Out) {
    Out.status = Database::instance().count() ? 200 : 404;
  });
  std::thread Watcher([&] {
    awaitSigterm();
    Server.stop();
  });
  Server.listen("127.0.0.1", 8080);
  Watcher.join();
  Database::instance().disconnect();
}

// VERDICT: verified
