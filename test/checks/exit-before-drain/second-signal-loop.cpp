// RUN: %check_shutdown %s
//
// A thread loops on sigwait, and exits the second time round.

#include <libraries.h>

int main() {
  sigset_t Set;
  sigemptyset(&Set);
  sigaddset(&Set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Set, nullptr);
  int Signal;
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread([&] {
    for (bool First = true; sigwait(&Set, &Signal) == 0; First = false) {
      if (!First)
        std::quick_exit(1);
      Server.stop();
    }
  }).detach();
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: verified
