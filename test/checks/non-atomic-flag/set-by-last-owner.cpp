// RUN: %check_shutdown %s
//
// A worker may be the last to let go of an upload, and then runs its
// destructor. The reader of the flag is an owner too, and so is done by then.

#include "../Inputs/sigterm.h"

struct Upload {
  ~Upload() { Open = false; }
  bool Open = true;
};

int main() {
  std::mutex Mutex;
  std::deque<std::shared_ptr<Upload>> Seen;
  std::atomic<bool> Stopping{false};
  std::thread Reader([&] {
    auto Own = std::make_shared<Upload>();
    {
      std::lock_guard<std::mutex> Lock(Mutex);
      Seen.push_back(Own);
    }
    while (Own->Open && std::getchar() != EOF)
      std::puts("a byte");
  });
  std::thread Cleaner([&] {
    while (!Stopping)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    std::lock_guard<std::mutex> Lock(Mutex);
    while (!Seen.empty()) {
      std::shared_ptr<Upload> Last = Seen.front();
      Seen.pop_front();
    }
  });
  awaitSigterm();
  Stopping = true;
  Reader.join();
  Cleaner.join();
}

// VERDICT: holds
