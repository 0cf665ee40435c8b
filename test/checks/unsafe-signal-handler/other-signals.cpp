// RUN: %check_shutdown %s
// What a crash or a reload does is no part of the shutdown.

#include <clients.h>

using namespace std::chrono_literals;

static volatile std::sig_atomic_t Stop = 0;

static void onCrash(int) {
  std::fprintf(stderr, "crashed\n");
  std::abort();
}

static void onSignal(int Signal) {
  switch (Signal) {
  case SIGHUP:
    std::puts("reloading");
    break;
  default:
    Stop = 1;
  }
}

int main() {
  std::signal(SIGSEGV, onCrash);
  for (int Signal : {SIGHUP, SIGINT, SIGTERM})
    std::signal(Signal, onSignal);
  auto Server = grpc::ServerBuilder().BuildAndStart();
  while (!Stop)
    std::this_thread::sleep_for(100ms);
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: unverified: no-handlers
