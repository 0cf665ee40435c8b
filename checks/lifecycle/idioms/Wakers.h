//===- Wakers.h - What can happen while the shutdown waits ------*- C++ -*-===//
//
// A shutdown that waits for a task gets no new requests, and does none of its
// own later steps. What is left are the events that may end the task's waits.
// The answers err towards an event being available, since a finding claims that
// none is.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_WAKERS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_WAKERS_H

#include "lifecycle/order/Order.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

/// The events of a program by what they touch, for all of its waits.
struct WakerIndex {
  explicit WakerIndex(const Lifecycle &Life);

  /// Writes, pushes and pops.
  PlaceIndex<EventId> Changes;
  /// Library calls and destructions, by the identity of their objects.
  PlaceIndex<EventId> Calls;
  /// Code out of view on the shutdown path, and calls that end any wait.
  EventList Unseen;
  EventList Interrupts;
  /// The loops that go round for each client.
  llvm::BitVector AcceptLoops;
};

/// How a condition can come true.
struct Release {
  /// The events that make it true, because of the shutdown.
  EventList Causes;
  /// It is true anyway once the work in hand is done.
  bool WhenIdle = false;
  /// That is no guess, as it is for `Head != Tail`.
  bool SurelyWhenIdle = false;
  /// It rests on something that is not followed.
  Doubt Why;
  /// An event that would make it true, and comes only after the wait.
  EventId TooLate = None;

  bool isPossible() const { return WhenIdle || !Causes.empty() || Why; }
  void add(const Release &Other);
};

class Wakers {
public:
  /// \p Join is where the shutdown waits for \p Awaited. If that task carries
  /// out the shutdown itself, it is the test by which that notices the stop.
  Wakers(const Lifecycle &Life, const Order &Ordered, const WakerIndex &Index,
         TaskId Awaited, EventId Join)
      : Life(Life), G(Life.G), Ordered(Ordered), Index(Index), Awaited(Awaited),
        Join(Join) {}

  bool isAvailable(EventId Id) const;
  /// It happens during start-up, and so its effect may last.
  bool isEarlier(EventId Id) const;
  bool isPerRequest(EventId Id) const;
  /// The available calls with one of \p Roles on one of \p Objects.
  EventList find(llvm::ArrayRef<PlaceId> Objects,
                 std::initializer_list<models::Role> Roles) const;
  Release releaseOf(const Condition &When) const;
  /// Why something that is not followed may wake a wait on \p Objects.
  Doubt unseenWaker(llvm::ArrayRef<PlaceId> Objects) const;
  bool isInterrupted() const;

  const Lifecycle &Life;
  const Graph &G;
  const Order &Ordered;
  const WakerIndex &Index;
  const TaskId Awaited;
  const EventId Join;

private:
  Release releaseOf(const Test &T) const;
  Release releaseOfCell(const Test &T, PlaceId Cell) const;
  Release releaseOfSize(const Test &T) const;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_WAKERS_H
