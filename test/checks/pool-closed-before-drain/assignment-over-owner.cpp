// RUN: %check_shutdown %s
//
// To give the owner a new object destroys the one that the handlers use.

#include "../Inputs/serve.h"

struct Prices {
  int Base = 1;
};

int main() {
  auto Table = std::make_unique<Prices>();
  httplib::Server Server;
  Server.Get("/", [Used = Table.get()](const httplib::Request &,
                                       httplib::Response &Reply) {
    Reply.status = Used->Base;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Table = std::make_unique<Prices>();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  Listener.join();
}
