//===- Schedule.cpp - The longest way through a set of events -------------===//

#include "lifecycle/timing/Schedule.h"
#include <cmath>

namespace shutdown_tidy::lifecycle {

using models::Role;

/// On how many of a loop's trips the event happens. A second test of the
/// counter may leave out the first or the last; of any other we know nothing.
static double tripsOf(const Graph &G, EventId Id, LoopId L, double Trips) {
  llvm::SmallVector<const Test *> Seen;
  for (EventId Guard = G[Id].Guard; Guard != None && G.isInLoop(Guard, L);
       Guard = G[Guard].Guard)
    for (const Test &T : G[Guard].When->front()) {
      if (T.Kind != Test::Cell || G[Guard].Loop != L)
        continue;
      for (const Test *Inner : Seen)
        if (Inner->Places == T.Places && Inner->At.key() != T.At.key()) {
          bool AtAnEnd = Inner->Is != Anything && Inner->Is != Equal &&
                         (std::abs(Inner->Value - T.Value) <= 1 ||
                          (Inner->Value <= 1 && (Inner->Is & Greater)));
          return AtAnEnd ? Trips - 1 : 1;
        }
      Seen.push_back(&T);
    }
  return Trips;
}

double tripsAround(const Graph &G, EventId Id) {
  double Trips = 1;
  for (LoopId L = G[Id].Loop; L != None; L = G.Loops[L].Outer)
    if (L == G[Id].Loop && G[Id].Trips != 0)
      Trips *= G[Id].Trips;
    else if (std::optional<double> Count = G.Loops[L].Trips)
      Trips *= std::max(0.0, tripsOf(G, Id, L, std::ceil(*Count)));
  return Trips;
}

TimeLimit limitOf(const Event &E) {
  if (E.isAny(Role::Sleep, Role::Drain, Role::Wait, Role::Join, Role::Await,
              Role::Poll, Role::Serve, Role::Receive, Role::AwaitSignal))
    return E.Time;
  return E.Leaves && E.Time.Kind != Bound::None
             ? E.Time
             : TimeLimit{Bound::Instant, 0, {}};
}

void markDeadlines(Graph &G) {
  llvm::BitVector Waits =
      G.loopsAround(G.all(Role::Sleep, Role::Await, Role::Poll, Role::Receive,
                          Role::InFlight, Act::Unseen));
  for (const auto &[Id, L] : G.Loops.entries())
    for (EventId Exit : L.Exits)
      for (const Alternative &Tests : *G[Exit].When) {
        bool Spins = L.Exits.size() == 1 && G[Exit].When->size() == 1 &&
                     Tests.size() == 1;
        // Any other loop only looks at the ages of its items.
        if (!Waits[Id] && !Spins)
          continue;
        for (const Test &T : Tests)
          if (T.Kind == Test::Clock && T.At && T.Time.Kind != Bound::Instant)
            G.Events[Exit].Time = T.Time;
      }
}

bool repeatsWait(const Graph &G, EventId Id) {
  const Event &E = G[Id];
  EventId Above = G.dominator(Id);
  return E.is(Role::Join) && Above != None && G[Above].is(Role::Await) &&
         G[Above].At.key() == E.At.key();
}

/// Whether the join is only reached by way of a test after a timed wait for the
/// same task, which may have shown that the task is over.
static bool followsTimedJoin(const Graph &G, EventId Id) {
  bool Tested = false;
  for (EventId At = G.dominator(Id); At != None; At = G.dominator(At)) {
    Tested |= G[At].is(Act::Test);
    if (G[At].is(Role::Join) && G[At].Time.Kind != Bound::None &&
        G[At].Objects == G[Id].Objects)
      return Tested;
  }
  return false;
}

/// A loop's body leads to the loop's exits, so that it counts once.
template <class Visitor>
static void forSuccessors(const Graph &G, EventId Id, unsigned Kinds,
                          Visitor Visit) {
  for (Edge E : G.Next[Id]) {
    if (E.Kind != Edge::Back && (E.Kind & Kinds))
      Visit(E.To, E.Kind);
    else if (E.Kind == Edge::Back && G[E.To].Loop != None)
      for (EventId Exit : G.Loops[G[E.To].Loop].Exits)
        Visit(Exit, E.Kind);
  }
}

/// Whether a loop around the event ends by the clock, which then bounds it.
static bool isUnderDeadline(const Graph &G, EventId Id) {
  for (LoopId L = G[Id].Loop; L != None; L = G.Loops[L].Outer)
    for (EventId Exit : G.Loops[L].Exits)
      if (!G[Id].is(Act::Test) && limitOf(G[Exit]).isKnown())
        return true;
  return false;
}

/// Whether no run takes both of two branches on the way to \p A and to \p B.
static bool excludeEachOther(const Graph &G, EventId A, EventId B) {
  auto OwnTests = [&](EventId Id, EventId Other) {
    llvm::SmallVector<const Test *> Tests;
    for (EventId Guard = G[Id].Guard;
         Guard != None && !G.dominates(Guard, Other); Guard = G[Guard].Guard)
      // What a loop's test looks at is meant to change.
      if (const Event &E = G[Guard]; E.When->size() == 1 && !E.Leaves &&
                                     E.Otherwise != None &&
                                     !G[E.Otherwise].Leaves)
        llvm::append_range(Tests, llvm::make_pointer_range(E.When->front()));
    return Tests;
  };
  if (G.dominates(A, B))
    return false;
  llvm::SmallVector<const Test *> Later = OwnTests(B, A);
  return !Later.empty() && llvm::any_of(OwnTests(A, B), [&](const Test *One) {
    return llvm::any_of(
        Later, [&](const Test *Other) { return One->mayContradict(*Other); });
  });
}

/// \p Here, once the event \p Id has waited for \p Seconds. It takes the place
/// of the waits that it excludes, if it is longer than they are.
Schedule::Slot Schedule::lengthen(Slot Here, EventId Id, double Seconds) const {
  double Excluded = 0;
  for (EventId Term = Here.LastTerm; Term != None && Excluded < Seconds;) {
    Slot Rival = Slots.lookup(Term);
    if (excludeEachOther(G, Term, Id))
      Excluded += Rival.End - Rival.Start;
    Term = Rival.LastTerm;
  }
  if (Seconds > Excluded) {
    Here.Start -= Excluded;
    Here.End = Here.Start + Seconds;
  }
  return Here;
}

Schedule::Schedule(const Execution &Run, const Graph &G,
                   llvm::ArrayRef<EventId> Roots, unsigned Kinds,
                   Graph::Filter Includes, Graph::Filter Counts)
    : G(G) {
  Order = reversePostOrder<EventId>(
      G.Events.size(), Roots, [&](EventId Id, auto Visit) {
        // Other tasks are entered last, and so come before the waits for them.
        for (bool Own : {false, true})
          forSuccessors(G, Id, Kinds, [&](EventId To, Edge::KindType Kind) {
            if (Includes(To) && Own == bool(Kind & Edge::InTask))
              Visit(To);
          });
      });
  Slots.reserve(Order.size());
  bool HasTimedJoin = llvm::any_of(G.all(Role::Join), [&](EventId Id) {
    return G[Id].Time.Kind != Bound::None;
  });
  llvm::BitVector Done(G.Events.size());
  llvm::DenseMap<std::pair<FrameId, facts::Register>, double> Clocks;
  for (EventId Id : Order) {
    const Event &E = G[Id];
    Slot Here = Slots[Id];
    if (E.is(Role::Now))
      Clocks[{Run.Frames[E.At.Frame].Original, E.At.Reg}] = Here.Start;
    TimeLimit Limit = limitOf(E);
    if (Limit.isKnown() && !repeatsWait(G, Id) && Counts(Id) &&
        !isUnderDeadline(G, Id)) {
      if (!Limit.Origin)
        Here = lengthen(Here, Id,
                        Limit.Seconds *
                            (E.is(Act::Test) ? 1 : tripsAround(G, Id)));
      else if (auto Read = Clocks.find(Limit.Origin.key());
               Read != Clocks.end())
        Here.End = std::max(Here.End, Read->second + Limit.Seconds);
    }
    Slots[Id] = Here;
    Done.set(Id);
    forSuccessors(G, Id, Kinds, [&](EventId To, Edge::KindType Kind) {
      // A wait with a limit of its own does not outlast it.
      if (!Includes(To) || Done[To] ||
          (Kind == Edge::Finish &&
           (G[To].Time.isKnown() || (HasTimedJoin && followsTimedJoin(G, To)))))
        return;
      Slot &Next = Slots[To];
      if (Next.After == None || Here.End > Next.Start)
        Next = {Here.End, Here.End, Id,
                Here.End > Here.Start ? Id : Here.LastTerm};
    });
  }
}

EventList Schedule::termsOf(EventId Id) const {
  EventList Terms;
  for (; Id != None; Id = Slots.lookup(Id).LastTerm)
    if (Slots.lookup(Id).End > Slots.lookup(Id).Start &&
        llvm::none_of(Terms, [&](EventId Later) {
          return excludeEachOther(G, Id, Later);
        }))
      Terms.push_back(Id);
  std::reverse(Terms.begin(), Terms.end());
  return Terms;
}

} // namespace shutdown_tidy::lifecycle
