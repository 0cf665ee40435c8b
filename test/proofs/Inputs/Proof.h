// The server's side of gate.py.

#ifndef SHUTDOWN_TIDY_TEST_PROOFS_PROOF_H
#define SHUTDOWN_TIDY_TEST_PROOFS_PROOF_H

#include <csignal>
#include <cstdlib>
#include <string>
#include <unistd.h>

/// One write per line: no lock orders the threads, and no exit loses a line.
inline void say(std::string Line) {
  Line += '\n';
  write(STDOUT_FILENO, Line.data(), Line.size());
}

inline unsigned short portOfTest() { return std::atoi(std::getenv("PORT")); }

/// Slow work, which lasts until our standard input has a byte, or ends.
inline void waitAtGate() {
  say("held");
  char Byte = 0;
  read(STDIN_FILENO, &Byte, 1);
  say("released");
}

/// Make it before any thread starts, so that all of them inherit its mask.
class Termination {
public:
  Termination() {
    sigemptyset(&Signals);
    sigaddset(&Signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  }

  void wait() {
    int Signal = 0;
    sigwait(&Signals, &Signal);
  }

private:
  sigset_t Signals;
};

#endif // SHUTDOWN_TIDY_TEST_PROOFS_PROOF_H
