// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The consumer is joined first, so nothing makes room in a full queue.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Room;
static std::deque<int> Samples;
static std::atomic<bool> StopProducer{false};
static std::atomic<bool> StopConsumer{false};

int main() {
  std::thread Producer([] {
    while (!StopProducer) {
      std::unique_lock<std::mutex> Lock(Mutex);
      Room.wait(Lock, [] { return Samples.size() < 8; });
      Samples.push_back(1);
    }
  });
  std::thread Consumer([] {
    while (!StopConsumer) {
      usleep(1000);
      std::lock_guard<std::mutex> Lock(Mutex);
      if (Samples.size() > 4)
        Samples.pop_front();
      Room.notify_one();
    }
  });
  awaitSigterm();
#ifndef REPAIRED
  StopConsumer = true;
  Consumer.join();
#endif
  StopProducer = true;
  Producer.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}which the stop does not make true{{.*}} [shutdown-blocked-wait]
#ifdef REPAIRED
  StopConsumer = true;
  Consumer.join();
#endif
}

// VERDICT: holds
