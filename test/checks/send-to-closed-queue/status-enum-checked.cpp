// RUN: %check_shutdown %s
//
// The sender compares the enumerator, and stops.

#include "../Inputs/sigterm.h"
#include <list>

enum class Sent { Yes, Full, Closed };

class Belt {
public:
  Sent offer(int Item) {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (Now != State::Open)
      return Sent::Closed;
    if (Items.size() >= 64)
      return Sent::Full;
    Items.push_back(Item);
    Wake.notify_one();
    return Sent::Yes;
  }
  void consume() {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (Now == State::Open || !Items.empty()) {
      if (Items.empty()) {
        Wake.wait(Lock);
        continue;
      }
      std::printf("%d\n", Items.front());
      Items.pop_front();
    }
  }
  void end() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Now = State::Ending;
    Wake.notify_all();
  }

private:
  enum class State { Open, Ending } Now = State::Open;
  std::mutex Mutex;
  std::condition_variable Wake;
  std::list<int> Items;
};

int main() {
  Belt B;
  std::thread Consumer(&Belt::consume, &B);
  std::thread Producer([&] {
    for (int I = 0; I < 1000; ++I)
      if (B.offer(I) == Sent::Closed)
        break;
  });
  awaitSigterm();
  B.end();
  Producer.join();
  Consumer.join();
}

// VERDICT: holds
