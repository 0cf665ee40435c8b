// RUN: %dump=doubts -DWAIT=ALWAYS | FileCheck %s --check-prefix=HOLDS
// RUN: %dump=doubts -DWAIT=IF_JOINABLE | FileCheck %s --check-prefix=HOLDS
// RUN: %dump=doubts -DWAIT=ON_BOTH_SIDES | FileCheck %s --check-prefix=HOLDS
// RUN: %dump=doubts -DWAIT=ON_ONE_SIDE | FileCheck %s --check-prefix=SOMETIMES
// RUN: %dump=doubts -DWAIT=SLEEP | FileCheck %s --check-prefix=SLEEP
// RUN: %dump=doubts -DWAIT=FOR_ANOTHER | FileCheck %s --check-prefix=BROKEN
// RUN: %dump=doubts -DWAIT=LIBRARY | FileCheck %s --check-prefix=BROKEN
//
// One obligation, and its three answers.

#include "../checks/Inputs/sigterm.h"

#define ALWAYS Worker.join()
#define IF_JOINABLE                                                            \
  if (Worker.joinable())                                                       \
  Worker.join()
#define ON_BOTH_SIDES                                                          \
  if (Argc > 7)                                                                \
    Worker.join();                                                             \
  else                                                                         \
    Worker.join()
#define ON_ONE_SIDE                                                            \
  if (Argc > 7)                                                                \
  Worker.join()
#define SLEEP sleep(10)
#define FOR_ANOTHER std::thread([] {}).join()
#define LIBRARY vendorLog("bye")

void vendorLog(const char *);

struct Totals {
  int Sum = 0;
};

int main(int Argc, char **) {
  auto *Shared = new Totals;
  std::atomic<bool> Stop{false};
  std::thread Worker([&] {
    while (!Stop)
      std::printf("%d", Shared->Sum);
  });
  awaitSigterm();
  Stop = true;
  // SOMETIMES: unknown @[[@LINE+2]] conditional-wait [shutdown-pool-closed-before-drain]
  // SLEEP: unknown @[[@LINE+1]] sleep [shutdown-pool-closed-before-drain]
  WAIT;
  // BROKEN: broken @[[@LINE+1]] shutdown-pool-closed-before-drain
  delete Shared;
  if (Worker.joinable())
    Worker.join();
}

// HOLDS: holds {{[1-9]}}
// HOLDS-NOT: {{broken|unknown}} @
