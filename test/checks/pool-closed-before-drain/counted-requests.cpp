// RUN: %check_shutdown %s
//
// A wait for the count of running handlers comes before the close.

#include "../Inputs/sigterm.h"

static std::atomic<int> Busy{0};

struct Ticket {
  Ticket() { Busy.fetch_add(1); }
  ~Ticket() { Busy.fetch_sub(1); }
};

int main() {
  pqxx::connection Link("dbname=shop");
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Ticket Running;
    pqxx::work(Link).exec("SELECT 1");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  for (int Tries = 0; Tries < 200 && Busy.load() != 0; ++Tries)
    usleep(100000);
  Link.close();
  Listener.join();
}

// VERDICT: verified
