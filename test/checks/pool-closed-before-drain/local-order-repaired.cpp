// RUN: %check_shutdown %s
//
// The cache is declared first, and outlives the wait.

#include "../Inputs/sigterm.h"

class Web {
public:
  void start(httplib::Server::Handler Handler) {
    Server.Get("/", std::move(Handler));
    Listener = std::thread([this] { Server.listen("127.0.0.1", 8080); });
  }
  ~Web() {
    Server.stop();
    Listener.join();
  }

private:
  httplib::Server Server;
  std::thread Listener;
};

int main() {
  std::vector<std::string> Cache{"hello"};
  Web Front;
  Front.start([&](const httplib::Request &, httplib::Response &Out) {
    Out.set_content(Cache.front(), "text/plain");
  });
  awaitSigterm();
}

// VERDICT: verified
