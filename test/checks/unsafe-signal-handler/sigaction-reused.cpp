// RUN: %check_shutdown %s
// The struct is filled anew for the second signal.

#include <clients.h>

using namespace std::chrono_literals;

static volatile std::sig_atomic_t Stop = 0;

static void onTerm(int) { Stop = 1; }
static void onUser(int) { std::puts("statistics"); }

int main() {
  struct sigaction Action{};
  Action.sa_handler = onTerm;
  sigaction(SIGTERM, &Action, nullptr);
  Action.sa_handler = onUser;
  sigaction(SIGUSR1, &Action, nullptr);
  auto Server = grpc::ServerBuilder().BuildAndStart();
  while (!Stop)
    std::this_thread::sleep_for(100ms);
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: unverified: no-handlers
