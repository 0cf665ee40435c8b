// RUN: %check_shutdown %s
//
// What the handler asks of the library can wake nobody, and nothing reads the
// flag.

#include <libraries.h>

static std::atomic<long> StoppedAt;

int main() {
  std::signal(SIGTERM, [](int) { StoppedAt = std::labs(time(nullptr)); });
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {});
  Server.listen("127.0.0.1", 8080);
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}is caught{{.*}} [shutdown-unhandled-sigterm]
}
