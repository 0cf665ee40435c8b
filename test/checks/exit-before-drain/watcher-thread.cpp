// RUN: %check_shutdown %s
//
// The watcher exits while main is still inside listen().

#include "../Inputs/sigterm.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread([&] {
    awaitSigterm();
    Server.stop();
    std::exit(EXIT_SUCCESS);
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'exit' ends the process while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
  }).detach();
  Server.listen("127.0.0.1", 8080);
}
