// RUN: %check_shutdown %s
//
// The server has drained before the pool finishes.

#include "../Inputs/sigterm-flag.h"

class Crew {
public:
  Crew() {
    for (int I = 0; I < 2; ++I)
      Threads.emplace_back([this] { work(); });
  }
  template <class Job> void give(Job &&Run) {
    {
      std::lock_guard<std::mutex> Lock(Mutex);
      Jobs.emplace_back(std::forward<Job>(Run));
    }
    Wake.notify_one();
  }
  void finish() {
    {
      std::lock_guard<std::mutex> Lock(Mutex);
      Leaving = true;
    }
    Wake.notify_all();
    for (auto &Thread : Threads)
      Thread.join();
  }

private:
  void work() {
    for (;;) {
      std::function<void()> Run;
      {
        std::unique_lock<std::mutex> Lock(Mutex);
        Wake.wait(Lock, [this] { return Leaving || !Jobs.empty(); });
        if (Leaving && Jobs.empty())
          return;
        Run = std::move(Jobs.front());
        Jobs.pop_front();
      }
      Run();
    }
  }

  std::mutex Mutex;
  std::condition_variable Wake;
  std::deque<std::function<void()>> Jobs;
  bool Leaving = false;
  std::vector<std::thread> Threads;
};

int main() {
  Crew Workers;
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &) {
    Workers.give([] { std::puts("mail sent"); });
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
  Workers.finish();
}

// VERDICT: verified
