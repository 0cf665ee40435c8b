// RUN: %check_shutdown %s
// A descriptor delivers the signal, and a variadic helper builds the set.

#include <clients.h>
#include <sys/signalfd.h>

template <class... Numbers> static sigset_t setOf(Numbers... Signals) {
  sigset_t Set;
  sigemptyset(&Set);
  (sigaddset(&Set, Signals), ...);
  return Set;
}

int main() {
  sigset_t Set = setOf(SIGINT, SIGTERM);
  sigprocmask(SIG_BLOCK, &Set, nullptr);
  int Descriptor = signalfd(-1, &Set, 0);
  httplib::Server Server;
  std::thread Stopper([&] {
    signalfd_siginfo Info;
    read(Descriptor, &Info, sizeof Info);
    Server.stop();
  });
  Server.listen("127.0.0.1", 8080);
  Stopper.join();
}

// VERDICT: unverified: no-handlers
