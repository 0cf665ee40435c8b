//===- SignalMasks.h - Which threads a signal can go to ---------*- C++ -*-===//
//
// The kernel gives a process's signal to any one thread that does not block it.
// A thread starts with the mask of the one that made it.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_SIGNALMASKS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_SIGNALMASKS_H

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

struct MaskFault {
  enum KindType : uint8_t {
    /// A thread leaves unblocked the signal that another waits for.
    Unblocked,
    /// Every thread blocks the signal that a handler is installed for.
    Blocked,
  };
  KindType Kind;
  /// Whether the signal gets to where it is expected.
  Answer Arrives;
  /// The call that waits for it, or that installs its handler.
  EventId Taker;
  /// The start of the thread, or `Taker` for its own; or the call that blocks.
  EventId At;
};

std::vector<MaskFault> findMaskFaults(const Lifecycle &Life,
                                      const Order &Ordered);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_SIGNALMASKS_H
