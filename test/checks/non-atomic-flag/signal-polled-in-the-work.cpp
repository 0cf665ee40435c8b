// RUN: %check_shutdown %s
//
// The loop goes on after it has seen the signal, until its clients are gone.
// What it does on every trip is no part of the shutdown for that.

#include <libraries.h>
#include <sys/socket.h>

static volatile std::sig_atomic_t Signalled = 0;
static std::atomic<int> Clients{0};

struct Client {
  Client() { Verbose = false; }
  int Socket;
  bool Greeted;
  bool Verbose;
};

static void converse(Client *Peer) {
  if (!Peer->Greeted && Peer->Verbose)
    std::puts("hello");
  delete Peer;
  --Clients;
}

int main() {
  std::signal(SIGTERM, [](int) { Signalled = 1; });
  for (;;) {
    if (Signalled && Clients == 0)
      break;
    auto *Peer = new Client;
    Peer->Socket = accept(3, nullptr, nullptr);
    Peer->Greeted = false;
    ++Clients;
    std::thread(converse, Peer).detach();
  }
}

// VERDICT: verified
