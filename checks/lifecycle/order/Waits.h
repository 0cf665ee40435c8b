//===- Waits.h - Whether a task is over by a given event --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_WAITS_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_WAITS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

class Waits {
public:
  /// A sleep this long is somebody's way to wait for work to end.
  static constexpr double LongSleep = 5;

  explicit Waits(const Lifecycle &Life);

  /// Whether something may have waited for the task before \p At.
  bool isOver(TaskId Id, EventId At) const;
  /// Whether the task's server was cut, so that it will not run after \p At.
  bool isAbandoned(TaskId Id, EventId At) const;
  /// Whether something may have waited for the host's tasks before \p At. A
  /// sleep counts from \p EnoughSleep seconds.
  bool isDrained(HostId Id, EventId At, double EnoughSleep = LongSleep) const;
  /// As these, leaving out the waits that only the stop itself leads to.
  bool isOverBefore(TaskId Id, EventId Stop) const;
  bool isDrainedBefore(HostId Id, EventId Cut, double EnoughSleep) const;
  /// As these, for the time when the exit \p At has run its cleanup.
  bool isOverByExit(TaskId Id, EventId At) const;
  bool isDrainedByExit(HostId Id, EventId At) const;

  /// The joins and drains that wait for the task.
  EventList waitsFor(TaskId Id) const;
  /// Whether the task that makes \p Put goes on to wait for the outcome, and
  /// the shutdown does not end that wait.
  bool awaitsOutcome(EventId Put) const { return AheadOfOutcome[Put]; }
  /// Whether it goes on to wait at all.
  bool waitsAfter(EventId Put) const { return AheadOfWait[Put]; }
  /// A destruction during start-up that may not be the last, and so is not.
  bool isDismissed(EventId Id) const;

private:
  /// Some tasks, and the events that may follow a wait for them.
  struct Aftermath {
    llvm::BitVector Tasks;
    bool IsServer = false;
    EventList Seeds;
    EventSet Events;
    /// The cleanup at exit has such a wait.
    bool InCleanup = false;
  };
  const Aftermath &afterTask(TaskId Id) const;
  const Aftermath &afterHost(HostId Id, double EnoughSleep) const;
  void complete(Aftermath &Result, EventList Seeds,
                llvm::ArrayRef<EventId> Restarts, double EnoughSleep) const;
  bool follows(const Aftermath &Known, EventId At) const;
  bool followsOnlyAgain(const Aftermath &Known, EventId Stop) const;
  bool watches(EventId Id, const Aftermath &Whom, bool ForZero = false) const;
  bool isNotifiedBy(EventId Id, const Aftermath &Whom) const;
  bool isBlindWait(EventId Id, double EnoughSleep) const;
  bool endsWithParent(TaskId Id, EventId At) const;
  bool mayJoin(EventId Join, TaskId Thread) const;

  const Lifecycle &Life;
  /// The events that may wait for something.
  std::vector<EventId> Candidates;
  std::vector<EventId> Joins;
  /// Those that are of no known thread.
  std::vector<EventId> BlindJoins;
  EventSet AheadOfWait;
  EventSet AheadOfOutcome;
  /// Ahead of the first stop, where a sleep only lets traffic move away.
  EventSet Pauses;
  mutable std::map<TaskId, Aftermath> ByTask;
  mutable std::map<std::pair<HostId, double>, Aftermath> ByHost;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_WAITS_H
