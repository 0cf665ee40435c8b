// RUN: %check_shutdown %s
// An empty job queues up behind the real ones, and ends the worker.

#include "../Inputs/serve.h"

template <class T> class Channel {
public:
  void put(T Item) {
    std::lock_guard<std::mutex> Guard(Lock);
    Items.push_back(std::move(Item));
    Filled.notify_one();
  }
  T take() {
    std::unique_lock<std::mutex> Guard(Lock);
    while (Items.empty())
      Filled.wait(Guard);
    T Item = std::move(Items.front());
    Items.pop_front();
    return Item;
  }

private:
  std::mutex Lock;
  std::condition_variable Filled;
  std::deque<T> Items;
};

int main() {
  Channel<std::optional<std::string>> Jobs;
  std::thread Worker([&] {
    while (auto Job = Jobs.take())
      std::puts(Job->c_str());
  });
  httplib::Server Server;
  Server.Put("/job", [&](const httplib::Request &Req, httplib::Response &) {
    Jobs.put(Req.body);
  });
  serveUntilSigterm(Server);
  Jobs.put(std::nullopt);
  Worker.join();
}

// VERDICT: verified
