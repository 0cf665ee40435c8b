//===- ShutdownPath.h - What follows from the request to stop ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TASKS_SHUTDOWNPATH_H
#define SHUTDOWN_TIDY_LIFECYCLE_TASKS_SHUTDOWNPATH_H

#include "lifecycle/tasks/Triggers.h"

namespace shutdown_tidy::lifecycle {

struct ShutdownPath {
  enum CauseType : uint8_t {
    /// The program is never told to stop; the path is all that follows a start.
    Unasked,
    /// The signal that a deploy sends: SIGTERM, unless an option names another.
    StopSignal,
    /// Without that, what SIGINT does is the next best account.
    Sigint,
    /// A key press or the like.
    Input,
  };
  CauseType Cause = Unasked;
  /// The signal that a deploy sends.
  int Signal = SigTerm;
  /// The way from the cause to the rest is in view, and not presumed.
  bool Traced = false;
  /// Code out of view, or a signal of unknown number, may handle that signal.
  Doubt MayBeHandled;
  llvm::SmallVector<Trigger, 1> Triggers;
  /// The events with which the path begins, and all of them.
  EventList Origins;
  EventSet Events;
  /// By event, the edge back towards the cause. An origin's is of no kind.
  std::vector<Edge> Via;
  /// Those of the events that happen because of the signal. The rest is work
  /// that goes on in a task which has noticed it.
  EventSet Deliberate;
  /// The events after which the process can only end with a failure.
  EventSet Failing;
  /// The events that are over by the time that the signal can be received.
  EventSet Unarmed;
  /// The events that happen with no signal too, on the way round to the test
  /// for one. They are on the path only because that test is in a loop.
  EventSet WithoutSignal;
  /// The tasks that carry out the shutdown, rather than being shut down.
  llvm::BitVector Controllers;

  bool hasCause(EventId Id) const { return Via[Id].Kind != Edge::Absent; }
};

ShutdownPath traceShutdown(const TaskGraph &Tasks, int StopSignal);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TASKS_SHUTDOWNPATH_H
