//===- Reachability.h - How far a program gets with no cause ----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_REACHABILITY_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_REACHABILITY_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

struct Reachability {
  /// The events that can happen. A wait is passed only if one of them ends it.
  EventSet Live;
  /// The waits and loops of the main thread that it can enter and never leave.
  EventList Stalls;
};

/// What happens if no request and no input comes from outside, and no signal
/// but at \p Triggers.
Reachability findLive(const Lifecycle &Life, llvm::ArrayRef<Trigger> Triggers);

/// Code out of view that can be reached, and may set up a handler for the
/// signal.
Doubt findUnseenHandler(const Lifecycle &Life, const Reachability &Reach);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_REACHABILITY_H
