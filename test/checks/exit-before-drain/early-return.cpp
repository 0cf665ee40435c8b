// RUN: %check_shutdown %s
//
// One way out of main skips the join.

#include "../Inputs/sigterm.h"

static httplib::Server Server;

static void *serve(void *) {
  Server.listen("127.0.0.1", 8080);
  return nullptr;
}

int main() {
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  pthread_t Thread;
  pthread_create(&Thread, nullptr, serve, nullptr);
  awaitSigterm();
  Server.stop();
  if (unlink("/run/shop.pid") != 0)
    return 1;
  // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: 'main' returns while requests are still in flight; {{.*}} [shutdown-exit-before-drain]
  pthread_join(Thread, nullptr);
  return 0;
}
