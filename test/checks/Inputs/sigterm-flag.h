// As sigterm.h, with a handler and a flag that is polled.
#pragma once

#include <libraries.h>

inline volatile std::sig_atomic_t Signalled = 0;

inline void awaitSigterm() {
  std::signal(SIGTERM, [](int) { Signalled = 1; });
  while (!Signalled)
    usleep(1000);
}
