//===- Order.h - What is over by when ---------------------------*- C++ -*-===//
//
// The one class that answers questions of order. A task is finished before an
// event if a wait for it must come first: on every path, but for the guards
// that belong to the thing waited for. It is not finished if no wait may come
// first, however doubtful. Between the two the answer is unknown.
//
// The references are Goblint's domain of joined threads and, for locks, Infer's
// starvation checker.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_ORDER_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_ORDER_H

#include "lifecycle/order/Followers.h"
#include "lifecycle/order/Locks.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

class Order {
public:
  explicit Order(const Lifecycle &Life);

  /// Whether \p First, or one of \p Others in its place, is over by \p At.
  Answer happensBefore(EventId First, EventId At,
                       llvm::ArrayRef<EventId> Others) const;
  /// Whether the task is over by \p At, and will not run again.
  Answer finishedBefore(TaskId Id, EventId At) const;
  /// As that, leaving out the waits that only \p Stop itself leads to.
  Answer finishedBeforeStop(TaskId Id, EventId Stop) const;
  /// As that, for the time when the exit \p At has run its cleanup.
  Answer finishedByExit(TaskId Id, EventId At) const;
  /// Whether the host's tasks are over by \p At, in the sense of \p For.
  Answer drainedBefore(HostId Id, EventId At, Need For) const;
  /// Whether the task's server was cut, so that it will not run after \p At.
  bool isAbandoned(TaskId Id, EventId At) const;

  /// Whether the two accesses cannot happen at once. \p SignalSafe says that
  /// the type will do between a handler and the thread that it interrupts.
  Answer areExclusive(EventId Write, EventId Read, bool SignalSafe) const;
  /// Whether one lock is held at both events.
  Answer shareLock(EventId A, EventId B) const { return Held.share(A, B); }
  LockSet heldAt(EventId Id) const { return Held.at(Id); }

  /// The joins and drains that wait for the task.
  EventList waitsFor(TaskId Id) const { return Found.naming(Id); }
  /// Whether one of those, or a wait for the task's count, follows \p At.
  bool isWaitedForAfter(TaskId Id, EventId At) const;
  /// Whether the task that makes \p Put goes on to wait for the outcome, and
  /// the shutdown does not end that wait.
  bool awaitsOutcome(EventId Put) const { return AheadOfOutcome[Put]; }
  /// Whether it goes on to wait at all.
  bool waitsAfter(EventId Put) const { return AheadOfWait[Put]; }

private:
  /// Some waits, and the events that may follow a sure one or a doubtful one.
  struct Consequences {
    WaitSet Of;
    /// The sure waits, in tree order.
    EventList SureWaits;
    const EventSet &Sure;
    /// Found when it is first needed.
    mutable const EventSet *Doubtful = nullptr;
    /// By test, whether it or one above it sees that no work is left.
    mutable llvm::DenseMap<EventId, bool> Idle =
        llvm::DenseMap<EventId, bool>();
    /// The event that was last asked about, and the answer.
    mutable EventId AskedAt = None;
    mutable Answer Answered = Answer::broken();
    /// An event that the waits are known to come before.
    mutable EventId Passed = None;
  };

  // Order.cpp
  const Consequences &afterTask(TaskId Id) const;
  const Consequences &afterHost(HostId Id, Need For) const;
  Consequences spread(WaitSet Of) const;
  bool mayFollowDoubtful(const Consequences &Known, EventId At) const;
  bool isSeenIdle(const Consequences &Known, EventId At) const;
  const Wait &firstBefore(const WaitSet &Of, bool IsSure, EventId At) const;
  Answer follows(const Consequences &Known, EventId At) const;
  Answer decide(const Consequences &Known, EventId At) const;
  Answer followsByExit(const Consequences &Known, EventId At) const;
  bool followsOnlyAgain(const Consequences &Known, EventId Stop) const;
  Answer runnersFinishedBefore(HostId Id, EventId At) const;
  bool endsWithParent(TaskId Id, EventId At) const;

  // Guards.cpp. The lists are in tree order.
  Doubt branchAround(EventId Wait, EventId At,
                     llvm::ArrayRef<EventId> Others) const;
  Doubt conditionOf(EventId Wait, EventId At,
                    llvm::ArrayRef<EventId> Others) const;
  bool isExcused(llvm::ArrayRef<EventId> Waits, EventId At) const;
  bool isOwnGuard(EventId Guard, EventId Wait) const;
  bool belongsTo(const Test &T, EventId Guard, EventId Wait) const;

  // Races.cpp
  bool isIdle(TaskId Id, EventId At) const;
  bool mayRunInParallel(EventId Write, EventId Read, bool SignalSafe) const;
  const EventSet &publishedBy(EventId Write) const;

  const Lifecycle &Life;
  const Graph &G;
  Waits Found;
  Followers Following;
  Locks Held;
  EventSet AheadOfWait;
  EventSet AheadOfOutcome;
  bool HasStrand;
  mutable llvm::DenseMap<std::pair<EventId, EventId>, bool> OwnGuards;
  mutable llvm::DenseMap<HostId, std::pair<EventId, std::optional<Answer>>>
      Runners;
  /// The write that was last asked about, and what a handshake orders after it.
  mutable EventId Publisher = None;
  mutable EventSet Published;
  mutable PlaceIndex<EventId> Testers;
  /// The stop that was last asked about, and where the signal leads without it.
  mutable EventId Avoided = None;
  mutable EventSet Without;
  mutable std::map<TaskId, Consequences> ByTask;
  mutable std::map<std::pair<HostId, Need>, Consequences> ByHost;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_ORDER_H
