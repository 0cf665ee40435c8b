// RUN: %check_shutdown %s
//
// A null item ends the worker, and an item is sent after it.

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
  put(nullptr);
  Writer.join();
  put("goodbye");
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: {{.*}} [shutdown-send-to-closed-queue]
}
