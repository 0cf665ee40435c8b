// RUN: %check_shutdown %s
// Each handler has one kind of unsafe call.

#include <clients.h>
#include <iostream>

static std::thread Worker;
static std::string Reason;
static std::vector<int> Seen;
static int *Cache = new int[64];

static void streams(int Signal) { std::cerr << "signal " << Signal << '\n'; }
// CHECK-MESSAGES: :[[@LINE-1]]:45: warning: a signal handler logs here{{.*}} [shutdown-unsafe-signal-handler]
static void logs(int Signal) { spdlog::info("signal {}", Signal); }
// CHECK-MESSAGES: :[[@LINE-1]]:32: warning: a signal handler logs here{{.*}} [shutdown-unsafe-signal-handler]
static void joins(int) { Worker.join(); }
// CHECK-MESSAGES: :[[@LINE-1]]:33: warning: a signal handler waits for another thread here{{.*}} [shutdown-unsafe-signal-handler]
static void formats(int Signal) { Reason = "signal " + std::to_string(Signal); }
// CHECK-MESSAGES: :[[@LINE-1]]:54: warning: a signal handler allocates or frees memory here{{.*}} [shutdown-unsafe-signal-handler]
static void grows(int Signal) { Seen.push_back(Signal); }
// CHECK-MESSAGES: :[[@LINE-1]]:38: warning: a signal handler allocates or frees memory here{{.*}} [shutdown-unsafe-signal-handler]
static void frees(int) { delete[] Cache; }
// CHECK-MESSAGES: :[[@LINE-1]]:26: warning: a signal handler allocates or frees memory here{{.*}} [shutdown-unsafe-signal-handler]

int main(int Argc, char **) {
  Worker = std::thread([] {});
  if (Argc == 1)
    std::signal(SIGTERM, streams);
  else if (Argc == 2)
    std::signal(SIGTERM, logs);
  else if (Argc == 3)
    std::signal(SIGTERM, joins);
  else if (Argc == 4)
    std::signal(SIGTERM, formats);
  else if (Argc == 5)
    std::signal(SIGTERM, grows);
  else
    std::signal(SIGTERM, frees);
  pause();
  Worker.join();
}
