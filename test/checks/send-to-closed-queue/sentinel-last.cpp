// RUN: %check_shutdown %s
//
// The null item is sent last.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Wake;
static std::deque<const char *> Lines;

static void put(const char *Line) {
  std::lock_guard<std::mutex> Lock(Mutex);
  Lines.push_back(Line);
  Wake.notify_one();
}

static const char *take() {
  std::unique_lock<std::mutex> Lock(Mutex);
  Wake.wait(Lock, [] { return !Lines.empty(); });
  const char *Line = Lines.front();
  Lines.pop_front();
  return Line;
}

int main() {
  std::thread Writer([] {
    while (const char *Line = take())
      std::puts(Line);
  });
  awaitSigterm();
  put("goodbye");
  put(nullptr);
  Writer.join();
}

// VERDICT: holds
