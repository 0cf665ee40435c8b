// RUN: %check_shutdown %s
//
// Only a second signal is raised again with its default action.

#include <libraries.h>

static httplib::Server Server;
static std::atomic<bool> Asked{false};

static void onTerm(int Signal) {
  if (Asked.exchange(true)) {
    std::signal(Signal, SIG_DFL);
    std::raise(Signal);
  }
  Server.stop();
}

int main() {
  std::signal(SIGTERM, onTerm);
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  Server.listen("127.0.0.1", 8080);
  std::signal(SIGTERM, SIG_DFL);
  std::raise(SIGTERM);
}

// VERDICT: verified
