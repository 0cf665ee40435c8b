// RUN: %faulty -std=c++20
// RUN: %repaired -std=c++20

#include "Inputs/service.h"
#include <thread>
#include <uwebsockets.h>

int main() {
  Termination Signals;
  us_listen_socket_t *Listener = nullptr;
  uWS::App App;
  App.get("/", [](auto *Response, auto *) { Response->end("hello"); })
      .listen(8080, [&](auto *Socket) { Listener = Socket; });
  uWS::Loop *Loop = uWS::Loop::get();
  std::thread Stopper([&] {
    Signals.wait();
    Loop->defer([&] {
#ifdef REPAIRED
      us_listen_socket_close(0, Listener);
#else
      App.close();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}us_listen_socket_close{{.*}}[shutdown-hard-close]
#endif
    });
  });
  App.run();
  Stopper.join();
}

// VERDICT: verified
