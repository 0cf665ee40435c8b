// RUN: %check_shutdown %s
//
// With no main in view, the order inside the method is right.

#include <libraries.h>

class Api {
public:
  void start();
  void stop();

private:
  pqxx::connection Link{"dbname=shop"};
  httplib::Server Server;
  std::thread Listener;
};

void Api::start() {
  Server.Get("/", [this](const httplib::Request &, httplib::Response &) {
    pqxx::work(Link).exec("SELECT 1");
  });
  Listener = std::thread([this] { Server.listen("127.0.0.1", 8080); });
}

void Api::stop() {
  Server.stop();
  Listener.join();
  Link.close();
}

// VERDICT: nothing to verify
