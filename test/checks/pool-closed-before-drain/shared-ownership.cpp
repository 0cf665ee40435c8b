// RUN: %check_shutdown %s
//
// The handler holds only a raw pointer, so the reset destroys the connection.

#include "../Inputs/sigterm.h"

int main() {
  auto Link = std::make_shared<pqxx::connection>("dbname=shop");
  httplib::Server Server;
  Server.Get(
      "/", [Link = Link.get()](const httplib::Request &, httplib::Response &) {
        pqxx::work(*Link).exec("SELECT 1");
      });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Link.reset();
  // CHECK-MESSAGES: :[[@LINE-1]]:8: warning: 'Link' is destroyed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  Listener.join();
}
