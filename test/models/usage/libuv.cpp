// RUN: %faulty
// RUN: %repaired

#include <csignal>
#include <uv.h>

static uv_tcp_t Listener;

static void onWritten(uv_write_t *Write, int) {
  uv_close(reinterpret_cast<uv_handle_t *>(Write->handle), nullptr);
}

static void onConnection(uv_stream_t *Server, int) {
  auto *Client = reinterpret_cast<uv_stream_t *>(new uv_tcp_t);
  uv_tcp_init(Server->loop, reinterpret_cast<uv_tcp_t *>(Client));
  uv_accept(Server, Client);
  static char Text[] = "hello\n";
  const uv_buf_t Reply = uv_buf_init(Text, sizeof Text - 1);
  uv_write(new uv_write_t, Client, &Reply, 1, onWritten);
}

static void onSignal(uv_signal_t *Signal, int) {
#ifdef REPAIRED
  uv_close(reinterpret_cast<uv_handle_t *>(&Listener), nullptr);
  uv_signal_stop(Signal);
#else
  uv_stop(static_cast<uv_loop_t *>(Signal->data));
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}close the listener{{.*}}[shutdown-hard-close]
#endif
}

int main() {
  uv_loop_t Loop;
  uv_loop_init(&Loop);
  uv_tcp_init(&Loop, &Listener);
  uv_listen(reinterpret_cast<uv_stream_t *>(&Listener), 128, onConnection);
  uv_signal_t Signal;
  uv_signal_init(&Loop, &Signal);
  Signal.data = &Loop;
  uv_signal_start(&Signal, onSignal, SIGTERM);
  uv_run(&Loop, UV_RUN_DEFAULT);
}

// VERDICT: verified
