// RUN: %check_shutdown %s
// The default action ends the process in the middle of its requests.

#include <clients.h>

int main() {
  std::signal(SIGPIPE, SIG_IGN);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = 204;
  });
  return Server.listen("127.0.0.1", 8080) ? 0 : 1;
  // CHECK-NOTES: :[[@LINE-1]]:17: warning: this program serves, but SIGTERM leads to no shutdown, so every deploy loses the requests in flight; handle SIGTERM, then call stop() once no connection waits for a worker, and let listen() return (see docs/recipes/httplib.cpp) [shutdown-unhandled-sigterm]
}
