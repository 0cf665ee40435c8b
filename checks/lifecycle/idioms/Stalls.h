//===- Stalls.h - Waits of the shutdown that may never end ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_STALLS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_STALLS_H

#include "lifecycle/idioms/Wakers.h"

namespace shutdown_tidy::lifecycle {

/// One reason why an awaited task may not end, and whether it is ruled out.
struct Stall {
  enum KindType : uint8_t {
    /// A loop that nothing makes the task leave.
    EndlessLoop,
    /// A condition that the stop does not make true.
    IgnoresStop,
    NotNotified,
    /// One waiter is woken, of several.
    OneNotified,
    /// The shutdown's own wait for the work to end is never notified.
    EndNotNotified,
    /// The stop can come between the waiter's test and its wait.
    ChangedWithoutLock,
    TestedWithoutLock,
    /// A queue, a semaphore or a future that gets nothing.
    EmptyChannel,
    /// `accept`, `read` or `poll`.
    Descriptor,
    /// As that, on the thread whose signal handler restarts it.
    Restarted,
    ServerNotStopped,
    /// What keeps an event loop from running out of work.
    WorkGuard,
    OpenAcceptor,
    RepeatingTimer,
    IdleConnection,
  };
  KindType Kind;
  /// Whether the task gets past `At`.
  Answer Ends;
  /// Where the task is stuck, or what keeps it so.
  EventId At;
  /// What was meant to wake it, if anything.
  EventId Attempt = None;
  /// Where the shutdown waits.
  EventId Join = None;
  /// The task that does not end.
  TaskId Task = None;

  bool isLostWakeup() const {
    return Kind == ChangedWithoutLock || Kind == TestedWithoutLock;
  }
};

/// One for each wait and each lasting loop of the tasks that the shutdown waits
/// for with no deadline.
std::vector<Stall> findStalls(const Lifecycle &Life, const Order &Ordered);

/// Whether the wait \p Id on a condition variable ends.
Stall judgeCondition(const Wakers &Available, EventId Id);

/// Adds what may keep the serve call \p Id from returning.
void judgeServe(const Wakers &Available, EventId Id, std::vector<Stall> &Found);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_STALLS_H
