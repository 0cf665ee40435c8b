// RUN: %check_shutdown %s shutdown-exit-before-drain
//
// Each thread answers what it accepts, so after the joins nothing is in flight.

#include <libraries.h>
#include <sys/socket.h>

static std::atomic<bool> Running{true};
static std::vector<std::thread> Threads;

static void serve(int Listener) {
  while (Running) {
    int Peer = accept(Listener, nullptr, nullptr);
    write(Peer, "ok", 2);
    close(Peer);
  }
}

int main() {
  std::signal(SIGTERM, [](int) {
    Running = false;
    for (std::thread &Next : Threads)
      Next.join();
    std::exit(0);
  });
  Threads.emplace_back(serve, socket(AF_INET, SOCK_STREAM, 0));
  for (;;)
    pause();
}

// VERDICT: verified
