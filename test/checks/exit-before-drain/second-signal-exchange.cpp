// RUN: %check_shutdown %s
//
// An atomic exchange, a fetch_add or a test_and_set tells a second signal from
// the first.

#include <libraries.h>

static httplib::Server Server;
static std::atomic<bool> Asked{false};
static std::atomic<int> Count{0};
static std::atomic_flag Seen = ATOMIC_FLAG_INIT;

static void onTerm(int) {
  if (Asked.exchange(true))
    std::_Exit(1);
  if (Count.fetch_add(1) >= 1)
    std::_Exit(2);
  if (Seen.test_and_set())
    std::_Exit(3);
  Server.stop();
}

int main() {
  std::signal(SIGTERM, onTerm);
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  Server.listen("127.0.0.1", 8080);
}

// VERDICT: verified
