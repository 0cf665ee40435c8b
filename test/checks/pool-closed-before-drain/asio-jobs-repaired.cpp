// RUN: %check_shutdown %s
//
// The jobs are joined before the close.

#include "../Inputs/sigterm.h"

int main() {
  pqxx::connection Link("dbname=shop");
  asio::thread_pool Jobs(1);
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &) {
    asio::post(Jobs,
               [&] { pqxx::work(Link).exec("UPDATE item SET seen = true"); });
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
  Jobs.join();
  Link.close();
}

// VERDICT: verified
