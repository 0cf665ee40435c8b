// A signal handler may wake the loop with uv_async_send, and do no more.
//
// RUN: %faulty
// RUN: %repaired

#include <csignal>
#include <uv.h>

static uv_tcp_t Listener;
static uv_async_t Stop;

static void onStop(uv_async_t *) {
  uv_close(reinterpret_cast<uv_handle_t *>(&Listener), nullptr);
  uv_close(reinterpret_cast<uv_handle_t *>(&Stop), nullptr);
}

static void onSignal(int) {
#ifdef REPAIRED
  uv_async_send(&Stop);
#else
  uv_close(reinterpret_cast<uv_handle_t *>(&Listener), nullptr);
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-unsafe-signal-handler]
#endif
}

int main() {
  uv_tcp_init(uv_default_loop(), &Listener);
  uv_listen(reinterpret_cast<uv_stream_t *>(&Listener), 128,
            [](uv_stream_t *, int) {});
  uv_async_init(uv_default_loop(), &Stop, onStop);
  std::signal(SIGTERM, onSignal);
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

// VERDICT: verified
