//===- Schedule.h - The longest way through a set of events -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TIMING_SCHEDULE_H
#define SHUTDOWN_TIDY_LIFECYCLE_TIMING_SCHEDULE_H

#include "lifecycle/graph/Graph.h"

namespace shutdown_tidy::lifecycle {

/// How often the counted loops around an event repeat it.
double tripsAround(const Graph &G, EventId Id);

/// The limit of the wait that \p E is, or that it ends by a look at the clock.
TimeLimit limitOf(const Event &E);

/// Gives a `Time` to the exits by which a loop that waits runs out of time.
void markDeadlines(Graph &G);

/// A future's wait is listed both as an await and as a join. This is the join.
bool repeatsWait(const Graph &G, EventId Id);

/// When each event ends at the latest, counting only known bounds.
class Schedule {
public:
  struct Slot {
    double Start = 0;
    double End = 0;
    /// The event that it waited longest for.
    EventId After = None;
    /// The last event on the way there that took time.
    EventId LastTerm = None;
  };

  /// Orders what follows \p Roots along \p Kinds of edge, among the events for
  /// which \p Includes holds. Only those for which \p Counts holds take time.
  Schedule(const Execution &Run, const Graph &G, llvm::ArrayRef<EventId> Roots,
           unsigned Kinds, Graph::Filter Includes, Graph::Filter Counts);

  llvm::ArrayRef<EventId> order() const { return Order; }
  Slot operator[](EventId Id) const { return Slots.lookup(Id); }
  /// The events that take time on the way to \p Id, first to last.
  EventList termsOf(EventId Id) const;

private:
  Slot lengthen(Slot Here, EventId Id, double Seconds) const;

  const Graph &G;
  llvm::SmallVector<EventId> Order;
  llvm::DenseMap<EventId, Slot> Slots;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TIMING_SCHEDULE_H
