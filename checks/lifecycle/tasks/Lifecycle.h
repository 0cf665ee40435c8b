//===- Lifecycle.h - The tasks of a program, and its shutdown ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TASKS_LIFECYCLE_H
#define SHUTDOWN_TIDY_LIFECYCLE_TASKS_LIFECYCLE_H

#include "lifecycle/tasks/ShutdownPath.h"

namespace shutdown_tidy::lifecycle {

/// The result of the tasks stage.
class Lifecycle : public TaskGraph {
public:
  /// \p Run must outlive this.
  Lifecycle(const Execution &Run, int StopSignal)
      : TaskGraph(Run), Shutdown(traceShutdown(*this, StopSignal)) {}

  bool isOnShutdown(EventId Id) const { return Shutdown.Events[Id]; }
  /// Whether the task carries out the shutdown, rather than being shut down.
  bool controls(TaskId Id) const { return Shutdown.Controllers[Id]; }
  /// On the shutdown path, in a task that carries it out, and sure to be there.
  bool isShutdownStep(EventId Id) const {
    return isOnShutdown(Id) && !G[Id].Uncertain && controls(G[Id].Task);
  }
  /// It is known when the shutdown begins, so what is not on the path is
  /// missing.
  bool seesWholeShutdown() const {
    return Shutdown.Cause != ShutdownPath::Unasked && hasMain();
  }
  bool hasMain() const { return Run.Linked.HasMain; }

  const ShutdownPath Shutdown;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TASKS_LIFECYCLE_H
