// A correct way to wait for SIGTERM. Include it in quotes: it is the program's
// own code, not a library.
#pragma once

#include <libraries.h>

inline sigset_t blockSigterm() {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  return Signals;
}

// Before main, so that every thread inherits the mask.
inline const sigset_t BlockedSignals = blockSigterm();

inline void awaitSigterm() {
  int Received;
  sigwait(&BlockedSignals, &Received);
}
