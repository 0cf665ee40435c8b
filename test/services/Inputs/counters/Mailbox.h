#pragma once
#include <condition_variable>
#include <mutex>
#include <optional>
#include <queue>

template <typename T> class Mailbox {
public:
  void put(T Item) {
    std::scoped_lock Lock(Mutex);
    if (Sealed)
      return;
    Items.push(std::move(Item));
    Changed.notify_one();
  }

  std::optional<T> take() {
    std::unique_lock Lock(Mutex);
    while (Items.empty() && !Sealed)
      Changed.wait(Lock);
    if (Items.empty())
      return std::nullopt;
    T Item = std::move(Items.front());
    Items.pop();
    return Item;
  }

  void seal() {
    std::scoped_lock Lock(Mutex);
    Sealed = true;
    Changed.notify_all();
  }

private:
  std::mutex Mutex;
  std::condition_variable Changed;
  std::queue<T> Items;
  bool Sealed = false;
};
