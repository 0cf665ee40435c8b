#ifndef RECIPES_STOPSIGNAL_H
#define RECIPES_STOPSIGNAL_H

#include <csignal>

/// Lets ordinary code wait for SIGTERM or SIGINT. Make it before any thread
/// starts: threads inherit its mask, so none of them takes the signal.
class StopSignal {
public:
  StopSignal() {
    sigemptyset(&Signals);
    sigaddset(&Signals, SIGTERM);
    sigaddset(&Signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  }

  void wait() {
    int Signal = 0;
    sigwait(&Signals, &Signal);
  }

private:
  sigset_t Signals;
};

#endif // RECIPES_STOPSIGNAL_H
