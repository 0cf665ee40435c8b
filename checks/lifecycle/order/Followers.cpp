//===- Followers.cpp - What may follow some waits -------------------------===//

#include "lifecycle/order/Followers.h"

namespace shutdown_tidy::lifecycle {

/// Whether the signal alone ends the wait \p To, so that it need not be \p
/// From: `Server.run(); Running = false;` beside a handler that clears the flag
/// too.
static bool isEndedBySignal(const Lifecycle &Life, EventId From, EventId To) {
  const ShutdownPath &Path = Life.Shutdown;
  Edge In = Path.Via[To];
  return Path.Traced && In.Kind == Edge::Wake &&
         Life[In.To].Task != Life[From].Task &&
         llvm::any_of(Path.Triggers, [&](Trigger T) {
           return Life[T.Begins].Task == Life[In.To].Task;
         });
}

/// Leaves out the edges that pass no order on, whoever waits.
void Followers::findOrdering() const {
  EventSet Open(G.Events.size());
  EventSet Listens(G.Events.size());
  for (const auto &[Id, E] : G.Events.entries()) {
    OnMainThread[Id] = E.isOnMainThread();
    Open[Id] = E.Rank != None && !Found.isDismissed(Id);
    // A handler runs when it likes.
    Listens[Id] = Life.controls(E.Task) ||
                  llvm::is_contained({TaskKind::Thread, TaskKind::Unknown},
                                     Life.taskKind(E.Task));
  }
  std::vector<Link> Kept;
  for (EventId From : G.Events.ids())
    for (Edge Out : G.Next[From])
      if (EventId To = Out.To;
          Open[To] &&
          ((Out.Kind & Edge::InTask) ||
           (Listens[To] && (Out.Kind == Edge::Launch || !G[To].Superseded) &&
            (Out.Kind != Edge::Wake || !isEndedBySignal(Life, From, To)))))
        Kept.push_back({From, Out});
  Ordering.emplace().assign(Kept, G.Events.size(), /*Forward=*/true);
}

const EventSet &Followers::of(const WaitSet &Set, bool IsSure) const {
  EventList Seeds;
  for (const Wait &W : Set.Waits)
    if (IsSure == !W.Why)
      Seeds.push_back(W.At);
  return search(Seeds, Set.Restarts);
}

/// A search remembers how far the main thread has come, so that no edge from
/// another task takes it back in time.
const EventSet &Followers::search(const EventList &Seeds,
                                  const EventList &Restarts) const {
  auto [Known, IsNew] =
      Searches.try_emplace({Seeds, Restarts}, G.Events.size());
  EventSet &Reached = Known->second;
  if (!IsNew)
    return Reached;
  // Unseen code may wait for any task, so most searches have it in common.
  EventList Unseen;
  llvm::copy_if(Seeds, std::back_inserter(Unseen),
                [&](EventId Id) { return G[Id].is(Act::Unseen); });
  if (const EventSet &Common = search(Unseen, {});
      llvm::none_of(Restarts, [&](EventId Id) { return Common[Id]; }))
    Reached = Common;
  if (!Ordering && !Seeds.empty())
    findOrdering();
  // A restart counts as seen, so that no search goes through it.
  EventSet Seen = Reached;
  for (EventId Restart : Restarts)
    Seen.set(Restart);
  llvm::SmallVector<std::pair<EventId, EventId>> Work;
  for (EventId Seed : Seeds) {
    if (Reached[Seed])
      continue;
    Reached.set(Seed);
    Seen.set(Seed);
    // No wait of the shutdown's leads back into the start-up.
    bool IsLate = Life.Shutdown.Traced && Life.isOnShutdown(Seed);
    for (Work = {{Seed, None}}; !Work.empty();) {
      auto [From, Main] = Work.pop_back_val();
      if (OnMainThread[From])
        Main = From;
      for (Edge Out : (*Ordering)[From]) {
        EventId To = Out.To;
        if (Seen[To] || (IsLate && Life.Shutdown.Unarmed[To]) ||
            ((Out.Kind & (Edge::Wake | Edge::Finish)) && OnMainThread[To] &&
             G.isBehind(To, Main)))
          continue;
        Seen.set(To);
        Reached.set(To);
        Work.emplace_back(To, Main);
      }
    }
  }
  return Reached;
}

} // namespace shutdown_tidy::lifecycle
