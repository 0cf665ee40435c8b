//===- Triggers.h - Where the first termination signal enters ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TASKS_TRIGGERS_H
#define SHUTDOWN_TIDY_LIFECYCLE_TASKS_TRIGGERS_H

#include "lifecycle/tasks/TaskGraph.h"

namespace shutdown_tidy::lifecycle {

/// A point at which a signal enters the program.
struct Trigger {
  EventId Begins;
  /// The call that installs the handler, or that waits.
  EventId Call;
};

/// The handlers and waits that get \p Signal when it first comes. Sets
/// \p InDoubt if there may be others.
llvm::SmallVector<Trigger, 1> findTriggers(const TaskGraph &Life, int Signal,
                                           Doubt &InDoubt);

/// Whether the branch \p Id cannot be taken because of the first \p Signal.
bool rulesOutFirstSignal(const TaskGraph &Life, EventId Id, int Signal);

/// Whether \p Id belongs to a later signal, or to a restart.
bool awaitsAnother(const TaskGraph &Life, EventId Id);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TASKS_TRIGGERS_H
