// RUN: %check_shutdown %s
// Poco waits for SIGTERM on the program's behalf.

#include <clients.h>

class Service : public Poco::Util::ServerApplication {
  int main(const std::vector<std::string> &) override {
    Poco::Net::HTTPServer Server(nullptr, 8080);
    Server.start();
    waitForTerminationRequest();
    Server.stopAll(false);
    return 0;
  }
};

int main(int Argc, char **Argv) { return Service().run(Argc, Argv); }

// VERDICT: unverified: no-handlers
