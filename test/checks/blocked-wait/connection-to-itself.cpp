// RUN: %check_shutdown %s
//
// A connection of the program's own wakes the thread in accept().

#include "../Inputs/sigterm.h"
#include "../Inputs/sockets.h"

int main() {
  std::atomic<bool> Open{true};
  int Listener = openListener();
  std::thread Acceptor([&] {
    while (Open)
      answer(accept(Listener, nullptr, nullptr));
  });
  awaitSigterm();
  Open = false;
  sockaddr Own{};
  connect(socket(AF_INET, SOCK_STREAM, 0), &Own, sizeof Own);
  Acceptor.join();
}

// VERDICT: verified
