// RUN: %check_shutdown %s
//
// Readers share the lock that the writer holds alone.

#include "../Inputs/sigterm.h"
#include <shared_mutex>

static std::shared_mutex Mutex;
static bool Ready = true;

template <class Action> static void exclusively(Action Run) {
  std::unique_lock Lock(Mutex);
  Run();
}

int main() {
  httplib::Server Server;
  Server.Get("/ready", [](const httplib::Request &, httplib::Response &Out) {
    std::shared_lock Lock(Mutex);
    Out.status = Ready ? 200 : 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  exclusively([] { Ready = false; });
  Server.stop();
  Listener.join();
}

// VERDICT: verified
