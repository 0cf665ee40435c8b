//===- Handles.h - Thread objects that must not end joinable ----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_HANDLES_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_HANDLES_H

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

struct HandleEnd {
  /// The destructor.
  EventId At;
  TaskId Thread;
  /// Whether the thread was joined or detached before that.
  Answer Released;
};

std::vector<HandleEnd> findHandleEnds(const Lifecycle &Life,
                                      const Order &Ordered);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_HANDLES_H
