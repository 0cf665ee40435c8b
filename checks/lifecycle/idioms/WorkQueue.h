//===- WorkQueue.h - What one task fills and a thread empties ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_WORKQUEUE_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_WORKQUEUE_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

/// A write that ends a worker's loop, or a request to stop its thread.
struct StopFlag {
  EventId Write;
  /// The worker's test of it.
  EventId Test;
  /// The test ends the worker's outermost loop.
  bool EndsWork;
};

struct WorkQueue {
  TaskId Worker;
  EventId Take;
  /// By other tasks, while the worker may be running.
  EventList Puts;
  llvm::SmallVector<StopFlag, 1> Stops;
  /// The put that ends the worker, if no flag does.
  EventId Sentinel = None;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_WORKQUEUE_H
