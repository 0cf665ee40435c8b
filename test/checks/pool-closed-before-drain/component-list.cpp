// Components that stop in the order in which they started lose the store first.
// RUN: %check_shutdown %s --suffix=FORWARD
//
// They may stop last first. A list that is turned round has no known order.
// RUN: %check_shutdown %s -- -DBACKWARD
// RUN: %check_shutdown %s --suffix=REVERSED -- -DREVERSED

#include "../Inputs/components.h"
#include <algorithm>

int main() {
  Store Orders;
  Frontend Web(Orders);
  std::vector<Component *> Components{&Orders};
  Components.push_back(&Web);
  for (Component *Next : Components)
    Next->start();
  awaitSigterm();
#ifdef REVERSED
  std::reverse(Components.begin(), Components.end());
#endif
#ifdef BACKWARD
  for (auto Next = Components.rbegin(); Next != Components.rend(); ++Next)
    (*Next)->stop();
#else
  for (Component *Next : Components)
    Next->stop();
#endif
}

// CHECK-MESSAGES-FORWARD: warning: {{.*}} [shutdown-pool-closed-before-drain]

// VERDICT: verified
// VERDICT-REVERSED: unverified: unknown-order
