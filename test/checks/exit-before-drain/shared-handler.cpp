// RUN: %check_shutdown %s
//
// One handler takes several signals, and exits only for the crashes.

#include <libraries.h>

static httplib::Server Server;

static void onSignal(int Signal) {
  if (Signal == SIGTERM || Signal == SIGINT) {
    Server.stop();
    return;
  }
  _exit(128 + Signal);
}

int main() {
  for (int Signal : {SIGTERM, SIGINT, SIGSEGV, SIGABRT})
    std::signal(Signal, onSignal);
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: verified
