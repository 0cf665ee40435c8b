// RUN: %check_shutdown %s
//
// A worker waits for a connection that another gives back, stop or no stop.

#include "../Inputs/serve.h"

static std::mutex Mutex;
static std::condition_variable Returned;
static std::deque<int> Idle;
static std::atomic<bool> Stop{false};

static void work() {
  while (!Stop) {
    std::unique_lock<std::mutex> Lock(Mutex);
    Returned.wait(Lock, [] { return !Idle.empty(); });
    Idle.pop_front();
    Lock.unlock();
    usleep(10);
    Lock.lock();
    Idle.push_back(1);
    Returned.notify_one();
  }
}

int main() {
  Idle.push_back(1);
  std::vector<std::thread> Workers;
  for (int I = 0; I < 2; ++I)
    Workers.emplace_back(work);
  awaitSigterm();
  Stop = true;
  for (std::thread &Worker : Workers)
    Worker.join();
}

// VERDICT: holds
