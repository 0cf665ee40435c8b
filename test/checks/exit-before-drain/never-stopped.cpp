// RUN: %check_shutdown %s
//
// No stop is asked for, and nothing waits for the thread at all: that is for
// undrained-worker.

#include "../Inputs/sigterm-flag.h"

static void serve() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  Server.listen("127.0.0.1", 8080);
}

int main() {
  std::thread(serve).detach();
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: nothing waits for this thread, so the work that it has accepted is lost at exit; {{.*}} [shutdown-undrained-worker]
  awaitSigterm();
  return 0;
}
