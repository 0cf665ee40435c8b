//===- Story.h - Puts the steps of a shutdown in order ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_NARRATE_STORY_H
#define SHUTDOWN_TIDY_LIFECYCLE_NARRATE_STORY_H

#include "lifecycle/idioms/Readiness.h"
#include "lifecycle/narrate/Timeline.h"

namespace shutdown_tidy::lifecycle {

/// \p Endless are the waits that a finding says never end.
Timeline describeShutdown(const Lifecycle &Life,
                          llvm::ArrayRef<Readiness> Probes,
                          llvm::ArrayRef<EventId> Endless);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_NARRATE_STORY_H
