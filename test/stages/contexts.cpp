// RUN: %dump=objects | FileCheck %s
//
// Calls with equal arguments share a context. Large code that does not
// synchronise is summarised, although it takes a lock.

#include <libraries.h>

#define TEN(X) X X X X X X X X X X

static std::mutex Mutex;
static int Total;

static void count(int &Cell) { ++Cell; }

static void compute() {
  std::lock_guard<std::mutex> Lock(Mutex);
  TEN(TEN(TEN(Total = Total + 1;)))
}

static void computeAndSleep() {
  compute();
  sleep(1);
}

// CHECK-LABEL: task 0 main
// CHECK: count context [[SHARED:[0-9]+]]{{$}}
// CHECK-NEXT: count context [[SHARED]]{{$}}
// CHECK-NOT: count context [[SHARED]]{{$}}
// CHECK: computeAndSleep context {{[0-9]+$}}
// CHECK-NEXT: compute context [[DATA:[0-9]+]] summarised
// CHECK-LABEL: task 2 thread
// CHECK: compute context [[DATA]] summarised
int main() {
  int First = 0;
  int Second = 0;
  count(First);
  count(First);
  count(Second);
  computeAndSleep();
  std::thread([] { compute(); }).join();
}
