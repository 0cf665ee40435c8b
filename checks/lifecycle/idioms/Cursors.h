//===- Cursors.h - Queues that are no container -----------------*- C++ -*-===//
//
// A ring, a linked list or an array is a queue if a worker moves a cursor on
// from its last value, after a test of that cursor, and reads what another task
// has stored. How the next value is computed is no matter.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CURSORS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CURSORS_H

#include "lifecycle/idioms/WorkQueue.h"

namespace shutdown_tidy::lifecycle {

/// Whether the instruction gives a cell a value that is made from its last, as
/// `++I`, `I = next(I)` and `Head = Head->Next` do.
bool advancesCursor(const Lifecycle &Life, Site At);

/// Their `Stops` are left empty.
std::vector<WorkQueue> findCursorQueues(const Lifecycle &Life);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CURSORS_H
