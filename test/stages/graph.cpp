// RUN: %dump=graph | FileCheck %s
//
// Events, the edges between tasks, and the shutdown path, which a star marks.

#include <libraries.h>

static std::atomic<bool> Stop{false};

static bool isRunning() { return !Stop; }

static void work() {
  while (isRunning())
    usleep(250000);
}

// CHECK: shutdown stop-signal traced
// CHECK-LABEL: task 0 main [controls]
int main() {
  // CHECK: {{^  }}e{{[0-9]+}} @[[@LINE+1]] handle-signal launches task 2
  std::signal(SIGTERM, [](int) { Stop = true; });
  // CHECK: {{^  }}e{{[0-9]+}} @[[@LINE+1]] spawn Worker launches task 3
  std::thread Worker(work);
  // CHECK: * e{{[0-9]+}} @[[@LINE+1]] join Worker after task 3
  Worker.join();
}

// CHECK-LABEL: task 2 signal-handler
// CHECK-NEXT: * [[STORE:e[0-9]+]] @20 store Stop = 1

// A test is traced back through the helper, to the flag.
// CHECK-LABEL: task 3 thread
// CHECK-DAG: * e{{[0-9]+}} @12 test cell Stop != 0 [loop 0] [leaves] woken-by [[STORE]]
// CHECK-DAG: {{^  }}e{{[0-9]+}} @13 sleep for 0.25s [loop 0]
