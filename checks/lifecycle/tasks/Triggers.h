//===- Triggers.h - Where the first termination signal enters ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TASKS_TRIGGERS_H
#define SHUTDOWN_TIDY_LIFECYCLE_TASKS_TRIGGERS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

/// The handlers and waits that get \p Signal when it first comes. Sets
/// \p InDoubt if there may be others.
llvm::SmallVector<Trigger, 1> findTriggers(const Lifecycle &Life, int Signal,
                                           bool &InDoubt);

/// Whether the branch \p Id cannot be taken because of the first \p Signal.
bool rulesOutFirstSignal(const Lifecycle &Life, EventId Id, int Signal);

/// Whether \p Id belongs to a later signal, or to a restart.
bool awaitsAnother(const Lifecycle &Life, EventId Id);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TASKS_TRIGGERS_H
