// RUN: %dump=facts | FileCheck %s
//
// The facts spell out what the source leaves implicit.

#include <libraries.h>

struct Guard {
  ~Guard();
};

// An exception runs the destructors of its scopes, and then finds the handler.
// CHECK-LABEL: unwinds
// CHECK: throw{{.*}} -> %[[DESTROY:[0-9]+]] -> b{{[0-9]+}} @[[@LINE+6]]
// CHECK: %[[DESTROY]] = destroy
void unwinds() {
  try {
    Guard Held;
    if (std::rand())
      throw 1;
  } catch (int) {
  }
}

// An owner destroys what it held before it takes something new.
// CHECK-LABEL: replaces
// CHECK: destroy{{.*}}[replaces]{{.*}} @[[@LINE+3]]
// CHECK: store{{.*}} @[[@LINE+2]]
void replaces(std::unique_ptr<Guard> &Owner) {
  Owner = std::make_unique<Guard>();
}

int main() {
  std::unique_ptr<Guard> Owner;
  unwinds();
  replaces(Owner);
}
