// RUN: %check_shutdown %s
//
// The handler owns a share, so the reset destroys nothing.

#include "../Inputs/sigterm.h"

int main() {
  auto Link = std::make_shared<pqxx::connection>("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [Link](const httplib::Request &, httplib::Response &) {
    pqxx::work(*Link).exec("SELECT 1");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Link.reset();
  Listener.join();
}

// VERDICT: verified
