// RUN: %check_shutdown %s
//
// Handlers post to a pool that has been joined.

#include "../Inputs/sigterm.h"

int main() {
  asio::thread_pool Jobs(2);
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &) {
    asio::post(Jobs.get_executor(), [] { std::puts("mail sent"); });
    // CHECK-MESSAGES: :[[@LINE-1]]:5: warning: this can send to 'Jobs' after it is closed, and the item is lost unnoticed; {{.*}} [shutdown-send-to-closed-queue]
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Jobs.join();
  Listener.join();
}
