// RUN: %check_shutdown %s -- -std=c++20
//
// A semaphore may count a queue's items in place of a test of its size.

#include "../Inputs/sigterm.h"
#include <semaphore>

static std::mutex Lock;
static std::counting_semaphore<> Items{0};
static std::deque<int> Jobs;

static void work() {
  for (;;) {
    Items.acquire();
    std::lock_guard<std::mutex> Guard(Lock);
    Jobs.pop_front();
  }
}

int main() {
  std::thread(work).detach();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
  std::jthread Sender([](std::stop_token Stop) {
    while (!Stop.stop_requested()) {
      std::lock_guard<std::mutex> Guard(Lock);
      Jobs.push_back(1);
      Items.release();
    }
  });
  awaitSigterm();
}
