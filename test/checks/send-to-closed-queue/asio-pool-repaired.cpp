// RUN: %check_shutdown %s
//
// The pool is joined when no handler is left.

#include "../Inputs/sigterm.h"

int main() {
  asio::thread_pool Jobs(2);
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &) {
    asio::post(Jobs.get_executor(), [] { std::puts("mail sent"); });
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
  Jobs.join();
}

// VERDICT: verified
