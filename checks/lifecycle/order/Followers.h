//===- Followers.h - What may follow some waits -----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_FOLLOWERS_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_FOLLOWERS_H

#include "lifecycle/order/Waits.h"

namespace shutdown_tidy::lifecycle {

/// The may side of `Order`.
class Followers {
public:
  Followers(const Lifecycle &Life, const Waits &Found)
      : Life(Life), G(Life.G), Found(Found), OnMainThread(G.Events.size()) {}

  /// The events that may come after one of the sure waits, or else after one of
  /// the doubtful, with no restart in between.
  const EventSet &of(const WaitSet &Set, bool IsSure) const;

private:
  void findOrdering() const;
  const EventSet &search(const EventList &Seeds,
                         const EventList &Restarts) const;

  const Lifecycle &Life;
  const Graph &G;
  const Waits &Found;
  /// What a search needs, found for the first: the edges that it may take, and
  /// the events of the main thread.
  mutable std::optional<Adjacency> Ordering;
  mutable EventSet OnMainThread;
  /// By the waits and the restarts, which many tasks have in common.
  mutable std::map<std::pair<EventList, EventList>, EventSet> Searches;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_FOLLOWERS_H
