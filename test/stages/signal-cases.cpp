// A handler for several signals is a task for each, with that signal's case.
//
// RUN: %dump=graph | FileCheck %s

#include <csignal>

volatile std::sig_atomic_t Reload = 0;
volatile std::sig_atomic_t Stop = 0;

void onSignal(int Signal) {
  switch (Signal) {
  case SIGHUP:
    Reload = 1;
    break;
  case SIGTERM:
    Stop = 1;
    break;
  }
}

// CHECK-LABEL: task 2 signal-handler
// CHECK-NOT:     store Stop
// CHECK:         store Reload
// CHECK-NOT:     store Stop
// CHECK-LABEL: task 3 signal-handler
// CHECK-NOT:     store Reload
// CHECK:         store Stop
// CHECK-NOT:     store Reload
int main() {
  std::signal(SIGHUP, onSignal);
  std::signal(SIGTERM, onSignal);
  while (!Stop)
    Reload = 0;
}
