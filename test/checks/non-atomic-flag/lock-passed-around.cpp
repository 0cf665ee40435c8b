// RUN: %check_shutdown %s
//
// The lock is returned by one helper, deferred or adopted, and handed to
// another.

#include <libraries.h>

class Gate {
public:
  void run() {
    auto Lock = hold();
    while (!closed(Lock))
      Changed.wait(Lock);
  }
  bool poll() {
    std::unique_lock<std::mutex> Lock(Mutex, std::defer_lock);
    Lock.lock();
    return closed(Lock);
  }
  void close() {
    Mutex.lock();
    std::lock_guard<std::mutex> Lock(Mutex, std::adopt_lock);
    Closed = true;
    Changed.notify_all();
  }

private:
  std::unique_lock<std::mutex> hold() {
    return std::unique_lock<std::mutex>(Mutex);
  }
  bool closed(const std::unique_lock<std::mutex> &) const { return Closed; }

  std::mutex Mutex;
  std::condition_variable Changed;
  bool Closed = false;
};

int main() {
  Gate G;
  std::thread Sleeper(&Gate::run, &G);
  std::thread Poller([&] {
    while (!G.poll())
      usleep(1000);
  });
  std::getchar();
  G.close();
  Sleeper.join();
  Poller.join();
}

// VERDICT: nothing to verify
