// RUN: %check_shutdown %s
//
// To join the thread of a logger is no wait for those who log.

#include "../Inputs/sigterm.h"

static std::mutex Lock;
static std::condition_variable Filled;
static std::deque<const char *> Lines;
static bool Closed = false;

static void writeLines() {
  for (;;) {
    std::unique_lock<std::mutex> Guard(Lock);
    while (!Closed && Lines.empty())
      Filled.wait(Guard);
    if (Lines.empty())
      return;
    Lines.pop_front();
  }
}

static bool log(const char *Line) {
  std::lock_guard<std::mutex> Guard(Lock);
  if (Closed)
    return false;
  Lines.push_back(Line);
  Filled.notify_one();
  return true;
}

int main() {
  pqxx::connection Db("dbname=shop");
  std::atomic<bool> Stopping{false};
  std::thread Logger(writeLines);
  std::thread Worker([&] {
    for (; !Stopping; usleep(1000)) {
      pqxx::work(Db).exec("VACUUM");
      if (!log("swept"))
        std::puts("swept");
    }
  });
  awaitSigterm();
  Stopping = true;
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Closed = true;
  }
  Filled.notify_one();
  Logger.join();
  Db.close();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-pool-closed-before-drain]
  Worker.join();
}
