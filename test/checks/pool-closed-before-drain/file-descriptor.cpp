// RUN: %check_shutdown %s
//
// A journal's descriptor is closed like a database.

#include "../Inputs/serve.h"
#include <fcntl.h>

int main() {
  int Journal = open("journal", O_WRONLY);
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    write(Journal, "x", 1);
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  close(Journal);
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  Listener.join();
}
