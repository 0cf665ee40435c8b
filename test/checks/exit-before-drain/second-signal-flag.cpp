// RUN: %check_shutdown %s
//
// The handler exits only when it has run before.

#include <libraries.h>

static volatile std::sig_atomic_t Signalled = 0;

static void onTerm(int) {
  if (Signalled)
    _exit(1);
  Signalled = 1;
}

int main() {
  std::signal(SIGTERM, onTerm);
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  while (!Signalled)
    pause();
  Server.stop();
  Listener.join();
}

// VERDICT: verified
