// An optional that holds zero is not empty.
// RUN: %check_shutdown %s -- -DREASON=Reason::Signal
// RUN: %check_shutdown %s -- -DREASON=Reason::Failure
//
// RUN: %check_shutdown %s --suffix=NOTHING -- -DREASON=std::nullopt

#include <libraries.h>

enum class Reason { Signal, Failure };

static volatile std::sig_atomic_t Received = 0;
static std::atomic<bool> Failed{false};

static std::optional<Reason> whyToStop() {
  if (Failed)
    return Reason::Failure;
  if (Received != 0)
    return REASON;
  return std::nullopt;
}

int main() {
  std::signal(SIGTERM, [](int Signal) { Received = Signal; });
  httplib::Server Server;
  std::thread Listener([&] {
    Server.listen("127.0.0.1", 8080);
    // CHECK-MESSAGES-NOTHING: :[[@LINE-1]]:12: warning: SIGTERM is caught, but {{.*}} [shutdown-unhandled-sigterm]
    Failed = true;
  });
  while (!whyToStop().has_value())
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  Server.stop();
  Listener.join();
}

// VERDICT: unverified: no-handlers
