// A ring with atomic cursors that wrap round, and a worker that polls it.
// RUN: %check_shutdown %s --suffix=LOSSY
// RUN: %check_shutdown %s -- -DUNTIL_EMPTY
// RUN: %check_shutdown %s -- -DAFTERWARDS

#include "../Inputs/serve.h"
#include <array>

class Ring {
public:
  bool put(const std::string &Item) {
    size_t At = Head.load();
    if ((At + 1) % Slots.size() == Tail.load())
      return false;
    Slots[At] = Item;
    Head.store((At + 1) % Slots.size());
    return true;
  }
  bool take(std::string &Item) {
    size_t At = Tail.load();
    if (At == Head.load())
      return false;
    Item = Slots[At];
    Tail.store((At + 1) % Slots.size());
    return true;
  }
  bool empty() const { return Head == Tail; }

private:
  std::array<std::string, 64> Slots;
  std::atomic<size_t> Head{0}, Tail{0};
};

int main() {
  Ring Lines;
  std::atomic<bool> Running{true};
  std::thread Writer([&] {
    std::string Line;
#ifdef UNTIL_EMPTY
    while (Running || !Lines.empty())
#else
    while (Running)
    // CHECK-MESSAGES-LOSSY: :[[@LINE-1]]:{{.*}} while 'Slots' can still hold
#endif
      if (Lines.take(Line))
        std::puts(Line.c_str());
      else
        std::this_thread::sleep_for(1ms);
#ifdef AFTERWARDS
    while (Lines.take(Line))
      std::puts(Line.c_str());
#endif
  });
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &In, httplib::Response &Out) {
    Out.status = Lines.put(In.body) ? 202 : 503;
  });
  serveUntilSigterm(Server);
  Running = false;
  Writer.join();
}

// VERDICT: verified
