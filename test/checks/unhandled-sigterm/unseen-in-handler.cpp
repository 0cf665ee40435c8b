// RUN: %check_shutdown %s
//
// What runs for a request installs no signal handler, in view or not. The call
// that no model describes might send one.

#include <libraries.h>

void answer(int Socket);
static std::atomic<bool> Stop;

int main() {
  std::signal(SIGINT, [](int) { Stop = true; });
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-unhandled-sigterm]
  httplib::Server Server;
  Server.Get("/",
             [](const httplib::Request &, httplib::Response &) { answer(1); });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  getpid();
  while (!Stop)
    usleep(1000);
  Server.stop();
  Listener.join();
}
