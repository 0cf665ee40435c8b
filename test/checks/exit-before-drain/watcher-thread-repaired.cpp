// RUN: %check_shutdown %s
//
// The watcher only stops the server.

#include "../Inputs/sigterm.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread([&] {
    awaitSigterm();
    Server.stop();
  }).detach();
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: verified
