//===- Deadlocks.h - Waits that stand in their own way ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_DEADLOCKS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_DEADLOCKS_H

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

struct Deadlock {
  EventId Wait;
  /// Whether the wait can end.
  Answer Ends;
  /// Where the waiter took a lock, and where the awaited task needs it. Both
  /// are `None` if the task waits for itself.
  EventId Held = None;
  EventId Needed = None;
};

/// One for each wait of the shutdown's that is for a task and has no deadline.
std::vector<Deadlock> findDeadlocks(const Lifecycle &Life,
                                    const Order &Ordered);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_DEADLOCKS_H
