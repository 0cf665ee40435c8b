// RUN: %check_shutdown %s
//
// The pointer that dies early was moved from.

#include "../Inputs/sigterm.h"

class Web {
public:
  void start(std::unique_ptr<pqxx::connection> Given) {
    Link = std::move(Given);
    Server.Get("/", [this](const httplib::Request &, httplib::Response &) {
      pqxx::work(*Link).exec("SELECT 1");
    });
    Listener = std::thread([this] { Server.listen("127.0.0.1", 8080); });
  }
  ~Web() {
    Server.stop();
    Listener.join();
  }

private:
  std::unique_ptr<pqxx::connection> Link;
  httplib::Server Server;
  std::thread Listener;
};

int main() {
  Web Front;
  auto Link = std::make_unique<pqxx::connection>("dbname=shop");
  Front.start(std::move(Link));
  awaitSigterm();
}

// VERDICT: verified
