// The loop runs apart from its app, and has WebSockets.
//
// RUN: %faulty -std=c++20
// RUN: %repaired -std=c++20

#include "Inputs/service.h"
#include <set>
#include <thread>
#include <uwebsockets.h>

using Socket = uWS::WebSocket<false, true, int>;

int main() {
  Termination Signals;
  us_listen_socket_t *Listener = nullptr;
  std::set<Socket *> Open;
  uWS::App App;
  App.ws<int>("/",
              {.open = [&](Socket *Peer) { Open.insert(Peer); },
               .close = [&](Socket *Peer, int, auto) { Open.erase(Peer); }})
      .listen(8080, [&](auto *Made) { Listener = Made; });
  uWS::Loop *Loop = uWS::Loop::get();
  std::thread Stopper([&] {
    Signals.wait();
    Loop->defer([&] {
      us_listen_socket_close(0, Listener);
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}end(){{.*}}[shutdown-endless-stream]
#ifdef REPAIRED
      for (Socket *Peer : std::set(Open))
        Peer->end(1001);
#endif
    });
  });
  uWS::run();
  Stopper.join();
}

// VERDICT: verified
