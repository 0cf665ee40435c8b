// RUN: %check_shutdown %s
// This library's stop() swaps an atomic and closes a socket, which is safe.

#include <clients.h>

static httplib::Server *Running;

int main() {
  httplib::Server Server;
  Running = &Server;
  std::signal(SIGTERM, [](int) { Running->stop(); });
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: unverified: no-handlers
