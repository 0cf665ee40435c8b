// RUN: %faulty
// Crow replaces the program's handler with its own, which cuts.

#include <crow.h>
#include <csignal>

int main() {
  std::signal(SIGTERM, [](int) {});
  crow::SimpleApp App;
  CROW_ROUTE(App, "/")([] { return "ok"; });
  App.run();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}takes the stop signal itself{{.*}}[shutdown-hard-close]
}
