// RUN: %check_shutdown %s
//
// One handler looks its action up by the signal, and only the reload logs.

#include <clients.h>

using namespace std::chrono_literals;
#include <map>

static std::map<int, std::function<void()>> Actions;
static std::atomic<bool> Stop{false};

static void on(int Signal, std::function<void()> Action) {
  Actions[Signal] = Action;
  std::signal(Signal, [](int Number) { Actions.find(Number)->second(); });
}

int main() {
  on(SIGTERM, [] { Stop = true; });
  on(SIGHUP, [] { std::puts("reloading"); });
  auto Server = grpc::ServerBuilder().BuildAndStart();
  while (!Stop)
    std::this_thread::sleep_for(100ms);
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: unverified: no-handlers
