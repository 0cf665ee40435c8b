//===- Locks.h - The lock set of each event ---------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_LOCKS_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_LOCKS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

struct LockSet {
  /// The events that took the locks which are held on every path.
  EventList Must;
  /// The mutexes that are held on some path.
  PlaceList May;
};

class Locks {
public:
  explicit Locks(const Lifecycle &Life) : Life(Life) {}

  LockSet at(EventId Id) const;
  /// Whether one lock is held at both events. A lock on some paths only counts,
  /// since its paths mostly go with those of the access.
  Answer share(EventId A, EventId B) const;

private:
  void examine(TaskId Id) const;
  bool isWithoutLock(EventId Taken, EventId Id) const;
  void hold(EventId Taken) const;
  bool isAlwaysHeld(EventId Taken, EventId At) const;
  PlaceList mutexesOf(EventId Taken) const;
  Doubt unknownLockAt(EventId Id, llvm::ArrayRef<PlaceId> Wanted) const;

  const Lifecycle &Life;
  /// By task, once that is examined: where it takes and releases locks.
  mutable std::map<TaskId, EventList> Steps;
  /// By event, those that may have taken a lock and not yet released it.
  mutable llvm::DenseMap<EventId, EventList> Takes;
  /// By event, the mutexes that it takes or releases.
  mutable llvm::DenseMap<EventId, PlaceList> Locked;
  /// By frame, its first call of code out of view.
  mutable llvm::DenseMap<FrameId, EventId> FirstUnseen;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_LOCKS_H
