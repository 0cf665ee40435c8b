// RUN: %check_shutdown %s
//
// The thread in listen() does the waiting, and nothing waits for that thread.

#include "../Inputs/sigterm-flag.h"

static httplib::Server Server;

int main() {
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread Listener([] { Server.listen("127.0.0.1", 8080); });
  Listener.detach();
  awaitSigterm();
  Server.stop();
}
// CHECK-MESSAGES: :[[@LINE-1]]:1: warning: 'main' returns while requests are still in flight; let listen() return first, by joining the thread that calls it (see docs/recipes/httplib.cpp) [shutdown-exit-before-drain]
// CHECK-NOTES: sigterm-flag.h:{{[0-9:]+}}: note: SIGTERM arrives here
// CHECK-NOTES: sigterm-flag.h:{{[0-9:]+}}: note: the change of 'Signalled' is seen here
// CHECK-NOTES: :[[@LINE-5]]:10: note: the server is told to stop here, but nothing waits for it
// CHECK-NOTES: :[[@LINE-9]]:36: note: the server runs from here
