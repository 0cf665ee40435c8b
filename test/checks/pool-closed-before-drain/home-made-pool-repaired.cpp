// RUN: %check_shutdown %s
//
// The home-made pool is closed after the join.

#include "../Inputs/sigterm-flag.h"
#include <stdexcept>

class Lender {
public:
  Lender() {
    for (int I = 0; I < 4; ++I)
      Free.push_back(std::make_unique<pqxx::connection>("dbname=shop"));
  }
  std::unique_ptr<pqxx::connection> borrow() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Returned.wait(Lock, [this] { return Retired || !Free.empty(); });
    if (Retired)
      throw std::runtime_error("no more connections");
    auto Link = std::move(Free.back());
    Free.pop_back();
    return Link;
  }
  void giveBack(std::unique_ptr<pqxx::connection> Link) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Free.push_back(std::move(Link));
    Returned.notify_one();
  }
  void retire() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Retired = true;
    Free.clear();
    Returned.notify_all();
  }

private:
  std::mutex Mutex;
  std::condition_variable Returned;
  std::vector<std::unique_ptr<pqxx::connection>> Free;
  bool Retired = false;
};

int main() {
  Lender Links;
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &) {
    auto Link = Links.borrow();
    pqxx::work(*Link).exec("SELECT 1");
    Links.giveBack(std::move(Link));
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
  Links.retire();
}

// VERDICT: verified
