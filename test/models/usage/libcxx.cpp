// With libc++, threads are followed through its containers and its binders.
//
// REQUIRES: libc++
// RUN: %faulty -stdlib=libc++ -DTHREADS=std::vector
// RUN: %repaired -stdlib=libc++ -DTHREADS=std::vector
// RUN: %faulty -stdlib=libc++ -DTHREADS=std::deque
// RUN: %faulty -stdlib=libc++ -DTHREADS=std::list

#include "Inputs/serve.h"
#include <atomic>
#include <deque>
#include <list>
#include <map>
#include <unordered_map>
#include <vector>

#ifndef _LIBCPP_VERSION
#error this is not libc++
#endif

struct Journal {
  std::atomic<int> Entries = 0;
};

struct Worker {
  void run() {
    while (!Stopping)
      ++Log->Entries;
  }
  Journal *Log = nullptr;
  std::atomic<bool> Stopping = false;
};

int main() {
  Service Orders;
  auto Log = std::make_unique<Journal>();
  std::unordered_map<int, Worker> Workers;
  Workers[0].Log = Log.get();
  std::map<int, Worker *> ByName;
  for (auto Each = Workers.begin(); Each != Workers.end(); ++Each)
    ByName[Each->first] = &Each->second;
  THREADS<std::thread> Threads;
  Threads.emplace_back(std::bind(&Worker::run, ByName.begin()->second));
  Orders.start([](std::string) {});

  Orders.awaitTermination();
  Orders.drain();
  for (auto &[Name, Each] : Workers)
    Each.Stopping = true;
#ifndef REPAIRED
  Log.reset();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#endif
  for (auto Each = Threads.begin(); Each != Threads.end(); ++Each)
    Each->join();
  Log.reset();
}

// VERDICT: verified
