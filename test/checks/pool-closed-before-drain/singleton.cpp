// RUN: %check_shutdown %s
//
// A singleton's connection is closed by the thread that stops the server.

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
    // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: 'Link' is closed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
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
    Database::instance().disconnect();
  });
  Server.listen("127.0.0.1", 8080);
  Watcher.join();
}
