// RUN: %check_shutdown %s
// One helper installs both handlers, and only the crash handler logs.

#include <clients.h>

using namespace std::chrono_literals;

static volatile std::sig_atomic_t Stop = 0;

static void install(int Signal, void (*Handler)(int)) {
  struct sigaction Action{};
  Action.sa_handler = Handler;
  sigaction(Signal, &Action, nullptr);
}

int main() {
  install(SIGABRT, [](int) { std::fputs("aborted\n", stderr); });
  install(SIGTERM, [](int) { Stop = 1; });
  auto Server = grpc::ServerBuilder().BuildAndStart();
  while (!Stop)
    std::this_thread::sleep_for(100ms);
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: unverified: no-handlers
