// A socket that takes requests makes a server. One that publishes does not.
//
// RUN: %faulty
// RUN: %repaired

#include <zmq.h>

int main() {
  void *Context = zmq_ctx_new();
#ifdef REPAIRED
  void *Socket = zmq_socket(Context, ZMQ_PUB);
#else
  void *Socket = zmq_socket(Context, ZMQ_ROUTER);
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-unhandled-sigterm]
#endif
  zmq_bind(Socket, "tcp://127.0.0.1:5555");
  while (true)
    zmq_send(Socket, "tick", 4, 0);
}

// VERDICT: nothing to verify
