// A queue whose worker empties it before it stops, and that refuses nothing.
// Include it in quotes: it is the program's own code, not a library.
#pragma once

#include <libraries.h>

static std::mutex Mutex;
static std::condition_variable Changed;
static std::deque<int> Jobs;
static bool Closed;

static void put() {
  std::lock_guard<std::mutex> Lock(Mutex);
  Jobs.push_back(1);
  Changed.notify_one();
}

static void work() {
  for (;;) {
    std::unique_lock<std::mutex> Lock(Mutex);
    Changed.wait(Lock, [] { return Closed || !Jobs.empty(); });
    if (Jobs.empty())
      return;
    Jobs.pop_front();
  }
}

static void finish(std::thread &Worker) {
  Mutex.lock();
  Closed = true;
  Mutex.unlock();
  Changed.notify_all();
  Worker.join();
}
