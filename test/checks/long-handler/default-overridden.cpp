// RUN: %check_shutdown %s
// The long default is replaced before any request comes.

#include "../Inputs/serve.h"

struct Settings {
  std::chrono::seconds Timeout{30};
};

int main() {
  Settings Config;
  Config.Timeout = 2s;
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    std::this_thread::sleep_for(Config.Timeout);
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
