//===- Steps.h - The events that are worth telling --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_NARRATE_STEPS_H
#define SHUTDOWN_TIDY_LIFECYCLE_NARRATE_STEPS_H

#include "lifecycle/idioms/Readiness.h"
#include "lifecycle/narrate/Timeline.h"
#include "lifecycle/tasks/Lifecycle.h"
#include "llvm/ADT/DenseSet.h"

namespace shutdown_tidy::lifecycle {

class Narrator {
public:
  Narrator(const Lifecycle &Life, llvm::ArrayRef<Readiness> Probes);

  /// The kind, text and bound of an event on the shutdown path, if it is a
  /// step.
  std::optional<Step> stepAt(EventId Id) const;
  /// The name of the thread that is at work during the step.
  std::string laneAt(EventId Id) const;

private:
  std::optional<Step> waitAt(EventId Id) const;
  std::optional<Step> sleepAt(EventId Id, Bound Limit) const;
  Step closeAt(EventId Id) const;
  bool stopsServer(EventId Id) const;
  bool followsCut(EventId Id) const;
  TaskId joinedAt(EventId Id) const;
  bool tellsItsOwnSteps(TaskId Id) const;

  const Lifecycle &Life;
  const Graph &G;
  llvm::DenseSet<EventId> Withdrawals;
};

/// Whether the event stops \p Server, or is the end of its serving.
bool stopsServer(const Host &Server, EventId Id);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_NARRATE_STEPS_H
