// RUN: %check_shutdown %s
//
// The accept fails once its socket is shut down, and the loop ends on that.

#include "../Inputs/serve.h"
#include "../Inputs/sockets.h"

int main() {
  int Listener = openListener();
  std::thread Acceptor([Listener] {
    for (;;) {
      int Client = accept(Listener, nullptr, nullptr);
      if (Client < 0)
        return;
      answer(Client);
    }
  });
  awaitSigterm();
  write(STDOUT_FILENO, "bye\n", 4);
  shutdown(Listener, SHUT_RDWR);
  Acceptor.join();
}

// VERDICT: verified
