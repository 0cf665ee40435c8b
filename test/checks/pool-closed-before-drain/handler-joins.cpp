// The signal handler interrupts main, which goes on only after the join.
// RUN: %check_shutdown %s shutdown-pool-closed-before-drain -- -DJOINS
// RUN: %check_shutdown %s shutdown-pool-closed-before-drain --suffix=UNWAITED

#include <libraries.h>
#include <sys/socket.h>

static std::atomic<bool> Running{true};
static std::vector<std::thread> Clients;

static void onSigterm(int) {
  Running = false;
#ifdef JOINS
  for (std::thread &Client : Clients)
    Client.join();
#endif
}

int main() {
  std::signal(SIGTERM, onSigterm);
  std::vector<int> Seen;
  // CHECK-MESSAGES-UNWAITED: :[[@LINE-1]]:{{.*}} [shutdown-pool-closed-before-drain]
  while (Running) {
    int Peer = accept(3, nullptr, nullptr);
    Clients.emplace_back([&Seen, Peer] { Seen.push_back(Peer); });
  }
}

// VERDICT: unverified: unknown-wait
