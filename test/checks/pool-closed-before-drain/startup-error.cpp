// RUN: %check_shutdown %s
//
// The connection is closed early only where the server never started.

#include "../Inputs/sigterm.h"

struct App {
  bool start() {
    Server.Get("/", [this](const httplib::Request &, httplib::Response &) {
      pqxx::work(Link).exec("SELECT 1");
    });
    if (!Server.bind_to_port("127.0.0.1", 8080)) {
      Link.close();
      return false;
    }
    Listener = std::thread(&httplib::Server::listen_after_bind, &Server);
    return true;
  }
  void stop() {
    if (Listener.joinable()) {
      Server.stop();
      Listener.join();
    }
    Link.close();
  }
  ~App() { stop(); }

  pqxx::connection Link{"dbname=shop"};
  httplib::Server Server;
  std::thread Listener;
};

int main() {
  App A;
  if (!A.start())
    return 1;
  awaitSigterm();
  A.stop();
}

// VERDICT: verified
