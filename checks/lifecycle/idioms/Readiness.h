//===- Readiness.h - How a service says that it is ready --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_READINESS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_READINESS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

struct Readiness {
  /// The call that turns a library's signal on, or the start of the probe.
  EventId Offer;
  /// The flags that the probe's answer rests on.
  PlaceList Flags;
  /// What turns the signal off, or may, in execution order.
  EventList Withdrawals;
};

std::vector<Readiness> findReadiness(const Lifecycle &Life);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_READINESS_H
