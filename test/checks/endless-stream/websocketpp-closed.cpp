// RUN: %check_shutdown %s
//
// Each peer gets a close frame, so run() returns.

#include "../Inputs/serve.h"

static std::vector<int> Peers;

int main() {
  websocketpp::server Server;
  Server.set_message_handler([](std::string Text) { std::puts(Text.c_str()); });
  Server.start_accept();
  std::thread Runner([&] { Server.run(); });
  awaitSigterm();
  Server.stop_listening();
  for (int Peer : Peers)
    Server.close(Peer, 1001, "going away");
  Runner.join();
}

// VERDICT: verified
