// RUN: %check_shutdown %s
// The worker can be told to abandon its backlog, but this shutdown does not.

#include "../Inputs/serve.h"

class Worker {
public:
  void add(std::string Job) {
    std::lock_guard<std::mutex> Guard(Lock);
    Jobs.push_back(Job);
    Changed.notify_one();
  }
  void stop(bool Drain) {
    {
      std::lock_guard<std::mutex> Guard(Lock);
      Stop = true;
      Abandon = !Drain;
    }
    Changed.notify_all();
    Thread.join();
  }

private:
  void run() {
    std::unique_lock<std::mutex> Guard(Lock);
    for (;;) {
      Changed.wait(Guard, [&] { return Stop || !Jobs.empty(); });
      if (Abandon || Jobs.empty())
        return;
      std::puts(Jobs.front().c_str());
      Jobs.pop_front();
    }
  }

  std::mutex Lock;
  std::condition_variable Changed;
  std::deque<std::string> Jobs;
  bool Stop = false, Abandon = false;
  std::thread Thread{&Worker::run, this};
};

int main() {
  Worker Background;
  httplib::Server Server;
  Server.Put("/job", [&](const httplib::Request &Req, httplib::Response &) {
    Background.add(Req.body);
  });
  serveUntilSigterm(Server);
  Background.stop(true);
}

// VERDICT: verified
