// RUN: %check_shutdown %s
//
// The producer catches the refusal.

#include "../Inputs/sigterm.h"
#include <queue>
#include <stdexcept>

struct Channel {
  void send(int Item) {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (!Open)
      throw std::runtime_error("closed");
    Items.push(Item);
    Wake.notify_one();
  }
  std::optional<int> receive() {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (Open && Items.empty())
      Wake.wait(Lock);
    if (Items.empty())
      return {};
    int Item = Items.front();
    Items.pop();
    return Item;
  }
  void shut() {
    std::lock_guard<std::mutex> Lock(Mutex);
    Open = false;
    Wake.notify_all();
  }

  std::mutex Mutex;
  std::condition_variable Wake;
  std::queue<int> Items;
  bool Open = true;
};

int main() {
  Channel Keys;
  std::thread Printer([&] {
    while (auto Key = Keys.receive())
      std::putchar(*Key);
  });
  std::thread Producer([&] {
    try {
      for (int Key; (Key = std::getchar()) != EOF;)
        Keys.send(Key);
    } catch (const std::runtime_error &) {
      std::puts("input left unread");
    }
  });
  awaitSigterm();
  Keys.shut();
  Producer.join();
  Printer.join();
}

// VERDICT: holds
