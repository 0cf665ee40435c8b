// RUN: %check_shutdown %s
//
// A library's callback ends the program as Ctrl-C does, when its user asks.

#include <glob.h>
#include <libraries.h>

static std::atomic<bool> Stop;

int main() {
  std::signal(SIGINT, [](int) { Stop = true; });
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-unhandled-sigterm]
  httplib::Server Server;
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  std::thread Menu([] {
    glob_t Files;
    glob("*", 0, [](const char *, int) { return int(Stop = true); }, &Files);
  });
  while (!Stop)
    usleep(1000);
  Server.stop();
  Listener.join();
  Menu.join();
}
