// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <zmq.h>

int main() {
  Service Orders;
  void *Context = zmq_ctx_new();
  Orders.start([&](std::string Order) {
    void *Socket = zmq_socket(Context, ZMQ_PUSH);
    zmq_connect(Socket, "tcp://127.0.0.1:5555");
    zmq_send(Socket, Order.data(), Order.size(), 0);
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-send-to-closed-queue]
    zmq_close(Socket);
  });
  Orders.awaitTermination();
#ifndef REPAIRED
  zmq_ctx_shutdown(Context);
#endif
  Orders.drain();
  zmq_ctx_term(Context);
}

// VERDICT: verified
