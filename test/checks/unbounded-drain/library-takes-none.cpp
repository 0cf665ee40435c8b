// RUN: %check_shutdown %s
// Neither Poco nor cpp-httplib has a deadline to pass.

#include "../Inputs/serve.h"

int main() {
  Poco::Net::HTTPServer Admin(nullptr, 8081);
  Admin.start();
  httplib::Server Server;
  serveUntilSigterm(Server);
  Admin.stopAll(false);
}

// VERDICT: unverified: no-handlers
