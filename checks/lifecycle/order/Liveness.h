//===- Liveness.h - How far a program gets without a cause ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_LIVENESS_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_LIVENESS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

struct Liveness {
  /// The events that can happen. A wait is passed only if one of them ends it.
  EventSet Live;
  /// The waits and loops of the main thread that it can enter and never leave.
  EventList Stalls;
};

/// What happens if no request and no input comes from outside, and no signal
/// but at \p Triggers.
Liveness findLive(const Lifecycle &Life, llvm::ArrayRef<Trigger> Triggers);

/// Whether code out of view that can be reached may set up a SIGTERM handler.
bool mayHandleUnseen(const Lifecycle &Life, const Liveness &Reach);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_LIVENESS_H
