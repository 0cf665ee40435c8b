// RUN: %check_shutdown %s
//
// The close is written before the join, but runs after it.

#include "../Inputs/sigterm-flag.h"

class Defer {
public:
  explicit Defer(std::function<void()> Action) : Action(std::move(Action)) {}
  ~Defer() { Action(); }

private:
  std::function<void()> Action;
};

int main() {
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  Defer Close([&] { Pool.shutdown(); });
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    Pool.get() << "SELECT 1";
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  Defer Drain([&] {
    Server.stop();
    Listener.join();
  });
  awaitSigterm();
}

// VERDICT: verified
