//===- Locks.h - Which locks an event may be under --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_LOCKS_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_LOCKS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

class Locks {
public:
  explicit Locks(const Lifecycle &Life) : Life(Life) {}

  /// Whether one lock may be held at both events.
  bool mayShareLock(EventId A, EventId B) const;

private:
  struct Held {
    PlaceList Mutexes;
    /// A lock that we cannot tell, or code out of view that may have taken one.
    bool Unknown = false;
  };
  void hold(EventId Taken) const;
  Held heldAt(EventId Id) const;

  const Lifecycle &Life;
  mutable llvm::DenseSet<TaskId> Examined;
  mutable llvm::DenseMap<EventId, Held> Known;
  /// By frame, the rank of its first call of code out of view.
  mutable llvm::DenseMap<FrameId, uint32_t> FirstUnseen;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_LOCKS_H
