// RUN: %check_shutdown %s
//
// A count of the running handlers, in a wrapper, is waited for under a
// deadline.

#include "../Inputs/sigterm.h"

class Tracker {
public:
  template <class Handler> httplib::Server::Handler wrap(Handler Inner) {
    return [this, Inner](const httplib::Request &In, httplib::Response &Out) {
      change(1);
      Inner(In, Out);
      change(-1);
    };
  }
  bool waitIdle(std::chrono::seconds Limit) {
    std::unique_lock<std::mutex> Lock(Mutex);
    return Changed.wait_for(Lock, Limit, [this] { return Count == 0; });
  }

private:
  void change(int By) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Count += By;
    Changed.notify_all();
  }
  std::mutex Mutex;
  std::condition_variable Changed;
  int Count = 0;
};

static Tracker Requests;
static httplib::Server Server;

int main() {
  Server.Get("/",
             Requests.wrap([](const httplib::Request &,
                              httplib::Response &Out) { Out.status = 204; }));
  std::thread([] { Server.listen("127.0.0.1", 8080); }).detach();
  awaitSigterm();
  Server.stop();
  std::quick_exit(Requests.waitIdle(std::chrono::seconds(20)) ? 0 : 1);
}

// VERDICT: verified
