#ifndef RECIPES_INFLIGHT_H
#define RECIPES_INFLIGHT_H

#include <chrono>
#include <condition_variable>
#include <mutex>

/// "Count and wait", for a library whose stop call cuts what is in progress.
class InFlight {
public:
  void enter() {
    std::lock_guard Lock(Mutex);
    ++Count;
    ++Entered;
  }

  void leave() {
    std::lock_guard Lock(Mutex);
    --Count;
    Changed.notify_all();
  }

  /// Counts one piece of work for as long as it lives.
  class Guard {
  public:
    explicit Guard(InFlight &Owner) : Owner(Owner) { Owner.enter(); }
    Guard(const Guard &) = delete;
    ~Guard() { Owner.leave(); }

  private:
    InFlight &Owner;
  };

  /// Waits until the count has stayed at zero for a second. Returns false if
  /// work is still in progress after \p Limit.
  ///
  /// Zero alone is too little. Requests that wait inside the library are not
  /// counted yet, so the count can touch zero between one and the next.
  bool waitUntilQuiet(std::chrono::seconds Limit) {
    const auto End = std::chrono::steady_clock::now() + Limit;
    std::unique_lock Lock(Mutex);
    while (Changed.wait_until(Lock, End, [this] { return Count == 0; })) {
      const auto Before = Entered;
      if (std::chrono::steady_clock::now() >= End ||
          !Changed.wait_for(Lock, std::chrono::seconds(1),
                            [&] { return Entered != Before; }))
        return true;
    }
    return false;
  }

private:
  std::mutex Mutex;
  std::condition_variable Changed;
  int Count = 0;
  unsigned long Entered = 0;
};

#endif // RECIPES_INFLIGHT_H
