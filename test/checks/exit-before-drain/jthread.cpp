// RUN: %check_shutdown %s -- -std=c++20
//
// A jthread joins the listener when main returns.

#include "../Inputs/sigterm-flag.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::jthread Listener([&](std::stop_token Token) {
    std::stop_callback OnStop(Token, [&] { Server.stop(); });
    Server.listen("127.0.0.1", 8080);
  });
  awaitSigterm();
}

// VERDICT: verified
