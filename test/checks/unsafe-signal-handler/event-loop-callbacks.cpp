// RUN: %check_shutdown %s
// A signal_set or libevent callback runs in the loop, not in signal context.

#include <clients.h>

static std::mutex Lock;

static void onSignal(evutil_socket_t, short, void *Base) {
  std::lock_guard<std::mutex> Guard(Lock);
  std::puts("libevent");
  timeval Delay{5, 0};
  event_base_loopexit(static_cast<event_base *>(Base), &Delay);
}

int main(int Argc, char **) {
  if (Argc > 1) {
    event_base *Base = event_base_new();
    event_add(evsignal_new(Base, SIGTERM, onSignal, Base), nullptr);
    return event_base_dispatch(Base);
  }
  asio::io_context Loop;
  asio::signal_set Signals(Loop, SIGINT, SIGTERM);
  Signals.async_wait([](asio::error_code, int Signal) {
    std::lock_guard<std::mutex> Guard(Lock);
    spdlog::info("signal {}", std::to_string(Signal));
  });
  Loop.run();
}

// VERDICT: holds
