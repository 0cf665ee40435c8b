//===- Queues.h - Work queues, and what stops their workers -----*- C++ -*-===//
//
// A queue is whatever one task fills and a thread empties in a loop. Nothing
// depends on what it, or its methods, are called.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_QUEUES_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_QUEUES_H

#include "lifecycle/idioms/WorkQueue.h"

namespace shutdown_tidy::lifecycle {

/// One for each thread and queue.
std::vector<WorkQueue> findQueues(const Lifecycle &Life);

/// The test by which a thread with no known queue leaves on a stop, although it
/// waits for data that requests give it. `None` if there is no such test.
EventId findBlindExit(const Lifecycle &Life, TaskId Thread);

/// Whether the worker can leave by \p Stop while items are queued.
bool leavesBacklog(const Lifecycle &Life, const WorkQueue &Queue,
                   const StopFlag &Stop);

/// Whether the worker waits for items with no look at the flag that \p Stop
/// sets, so that whoever stops it has to send one more.
bool needsLastItem(const Lifecycle &Life, const WorkQueue &Queue, EventId Stop);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_QUEUES_H
