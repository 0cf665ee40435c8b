//===- Rings.h - Queues that are an array and two cursors -------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_RINGS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_RINGS_H

#include "lifecycle/idioms/Queues.h"

namespace shutdown_tidy::lifecycle {

/// Whether the instruction moves a number on from its last value, as `++I` and
/// `I = (I + 1) % N` do.
bool advancesCursor(const Execution &Run, Site At);

/// The arrays that a thread reads while its cursor trails another task's. Their
/// `Stops` are left empty.
std::vector<WorkQueue> findRings(const Lifecycle &Life);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_RINGS_H
