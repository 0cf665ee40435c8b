// RUN: %check_shutdown %s
//
// main joins the thread that asks for the stop, not the one that waits for the
// requests.

#include "../Inputs/sigterm.h"

static httplib::Server Server;

int main() {
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread([] { Server.listen("127.0.0.1", 8080); }).detach();
  std::thread Watcher([] {
    awaitSigterm();
    Server.stop();
  });
  Watcher.join();
  return 0;
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
}
