// RUN: %check_shutdown %s
//
// A setting that each reload works out anew is no stop flag, whichever loop it
// ends.
// VERDICT: holds

#include <libraries.h>

static std::atomic<bool> Stopping{false};
static bool Strict;

static void readSettings() {
  if (getenv("STRICT"))
    Strict = true;
  else
    Strict = false;
}

int main() {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGTERM);
  sigaddset(&Signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  std::thread Worker([] {
    while (!Stopping)
      for (int Tries = 0; Tries < 3 && Strict; ++Tries)
        usleep(1000);
  });
  bool Reload = false;
  while (!Stopping) {
    if (Reload)
      readSettings();
    timespec Timeout;
    Timeout.tv_sec = 5;
    int Received = sigtimedwait(&Signals, nullptr, &Timeout);
    Reload = Received == SIGHUP;
    if (Received == SIGTERM)
      Stopping = true;
  }
  Worker.join();
}
