// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// An empty job ends the worker, so the senders must be done by then. The read
// in a job is a request in flight, and the threads are joined by an algorithm.
// VERDICT: verified

#include "../Inputs/sigterm.h"
#include "../Inputs/sockets.h"
#include <algorithm>

static std::mutex Lock;
static std::condition_variable Filled;
static std::deque<std::function<void()>> Jobs;

static void post(std::function<void()> Job) {
  std::lock_guard<std::mutex> Guard(Lock);
  Jobs.push_back(std::move(Job));
  Filled.notify_one();
}

static std::function<void()> take() {
  std::unique_lock<std::mutex> Guard(Lock);
  Filled.wait(Guard, [] { return !Jobs.empty(); });
  std::function<void()> Job = std::move(Jobs.front());
  Jobs.pop_front();
  return Job;
}

int main() {
  std::vector<std::thread> Workers;
  Workers.emplace_back([] {
    while (std::function<void()> Job = take())
      Job();
  });
  int Listener = socket(AF_INET, SOCK_STREAM, 0);
  std::thread Acceptor([&] {
    for (int Client; (Client = accept(Listener, nullptr, nullptr)) >= 0;)
      post([Client] {
        // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-send-to-closed-queue]
        char Request[64];
        read(Client, Request, sizeof Request);
      });
  });
  awaitSigterm();
  shutdown(Listener, SHUT_RDWR);
#ifdef REPAIRED
  Acceptor.join();
#endif
  post(nullptr);
  std::for_each(Workers.begin(), Workers.end(),
                std::mem_fn(&std::thread::join));
#ifndef REPAIRED
  Acceptor.join();
#endif
}
