// RUN: %check_shutdown %s
// A test starts a server for its own use, and stops it by itself.

#include <clients.h>

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Res) {
    Res.status = 204;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  int Status = std::system("./probe");
  Server.stop();
  Listener.join();
  return Status;
}

// VERDICT: unverified: untraced-signal
