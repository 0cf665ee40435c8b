// RUN: %check_shutdown %s
//
// The pool's close refuses new loans and waits for the old ones; the handler
// answers 503.

#include "../Inputs/sigterm.h"

class Lender {
public:
  pqxx::connection *borrow() {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (Closing)
      return nullptr;
    ++Lent;
    return &Link;
  }
  void giveBack() {
    std::lock_guard<std::mutex> Lock(Mutex);
    --Lent;
    Returned.notify_all();
  }
  void close() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Closing = true;
    Returned.wait(Lock, [this] { return Lent == 0; });
    Link.close();
  }

private:
  std::mutex Mutex;
  std::condition_variable Returned;
  pqxx::connection Link{"dbname=shop"};
  int Lent = 0;
  bool Closing = false;
};

int main() {
  Lender Links;
  httplib::Server Server;
  Server.Get("/", [&](const httplib::Request &, httplib::Response &Out) {
    pqxx::connection *Link = Links.borrow();
    if (!Link) {
      Out.status = 503;
      return;
    }
    pqxx::work(*Link).exec("SELECT 1");
    Links.giveBack();
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Links.close();
  Listener.join();
}

// VERDICT: verified
