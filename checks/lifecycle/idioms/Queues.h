//===- Queues.h - Work queues, and what stops their workers -----*- C++ -*-===//
//
// A queue is whatever one task fills and a thread empties in a loop. Nothing
// depends on what it, or its methods, are called.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_QUEUES_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_QUEUES_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

/// A write that ends a worker's loop, or a request to stop its thread.
struct StopFlag {
  EventId Write;
  /// The worker's test of it.
  EventId Test;
  /// The worker can leave by this test while items are queued.
  bool LeavesBacklog;
};

struct WorkQueue {
  TaskId Worker;
  EventId Take;
  /// By other tasks, while the worker may be running.
  EventList Puts;
  llvm::SmallVector<StopFlag, 1> Stops;
};

/// One for each thread and queue.
std::vector<WorkQueue> findQueues(const Lifecycle &Life);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_QUEUES_H
