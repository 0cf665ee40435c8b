// RUN: %check_shutdown %s --broken
// The call that does not compile may be the one that handles the signal.

#include <clients.h>

int main() {
  httplib::Server Server;
  stopOnSignal(SIGTERM, Server);
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: unverified: broken-code, no-handlers
