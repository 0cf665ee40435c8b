//===- Locks.cpp - Which locks an event may be under ----------------------===//

#include "lifecycle/order/Locks.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// A spin lock is an atomic that a loop sets, and that is cleared later.
static bool isSpin(const Lifecycle &Life, const Event &E, bool Takes) {
  return E.is(Act::Write) && E.Value &&
         Life.Run.instruction(E.At).is(facts::IsAtomic) &&
         (Takes ? *E.Value != 0 && E.Loop != None : *E.Value == 0);
}

/// Whether the branch \p Id is the one on which the lock was not taken, as in
/// `if (lock() != 0) return;` and in `if (A) lock(); ... if (A) unlock();`.
static bool isWithoutLock(const Lifecycle &Life, EventId Taken, EventId Id) {
  const Event &Side = Life[Id];
  if (!Side.is(Act::Test) || Side.Otherwise == None)
    return false;
  EventId Guard = Life[Taken].Guard;
  auto Decides = [&](const Test &T) {
    if (T.Kind == Test::Result)
      return T.At.key() == Life[Taken].At.key();
    return T.Kind == Test::Cell && Guard != None &&
           Life[Guard].At.Frame == Side.At.Frame &&
           implies(*Life[Guard].When, [&](const Test &Earlier) {
             return Earlier.mayContradict(T);
           });
  };
  auto Releases = [&](EventId Branch) {
    return Life.anyEvent(Side.Task, [&](EventId Step) {
      return Life[Step].is(Role::Unlock) && Life.G.dominates(Branch, Step);
    });
  };
  return implies(*Side.When, Decides) && Releases(Side.Otherwise) &&
         !Releases(Id);
}

/// Marks the events between \p Taken and the release of its lock.
void Locks::hold(EventId Taken) const {
  const Memory &Places = Life.Run.Places;
  PlaceList Mutexes = Places.identity(Life[Taken].Objects);
  llvm::SmallDenseSet<EventId, 32> Seen;
  llvm::SmallVector<EventId> Work = {Taken};
  while (!Work.empty())
    for (Edge Out : Life.G.Next[Work.pop_back_val()]) {
      const Event &E = Life[Out.To];
      if (!(Out.Kind & Edge::InTask) || !Seen.insert(Out.To).second ||
          isWithoutLock(Life, Taken, Out.To))
        continue;
      if (!E.isAny(Act::Point, Act::Test)) {
        Held &Here = Known[Out.To];
        Here.Unknown |= Mutexes.empty();
        for (PlaceId Mutex : Mutexes)
          if (!llvm::is_contained(Here.Mutexes, Mutex))
            Here.Mutexes.push_back(Mutex);
      }
      bool Releases =
          (E.is(Role::Unlock) || isSpin(Life, E, /*Takes=*/false)) &&
          (Mutexes.empty() || overlap(Places.identity(E.Objects), Mutexes));
      // What is only presumed to be a guard ends with its function.
      if (!Releases &&
          (E.At.Frame == Life[Taken].At.Frame || !Life[Taken].is(Act::Opaque) ||
           Life.Run.Frames[E.At.Frame].Depth >
               Life.Run.Frames[Life[Taken].At.Frame].Depth))
        Work.push_back(Out.To);
    }
}

Locks::Held Locks::heldAt(EventId Id) const {
  TaskId Task = Life[Id].Task;
  if (Examined.insert(Task).second)
    for (EventId Step : Life.G.Spans[Task].Events) {
      const Event &E = Life[Step];
      if (E.is(Role::Lock) || isSpin(Life, E, /*Takes=*/true))
        hold(Step);
      if (E.is(Act::Unseen))
        FirstUnseen.try_emplace(E.At.Frame, E.Rank);
    }
  Held Result = Known.lookup(Id);
  for (Site At = Life[Id].At; At; At = Life.Run.Frames[At.Frame].Caller)
    if (auto Unseen = FirstUnseen.find(At.Frame); Unseen != FirstUnseen.end())
      Result.Unknown |= Unseen->second < Life[Id].Rank;
  return Result;
}

bool Locks::mayShareLock(EventId A, EventId B) const {
  Held First = heldAt(A);
  Held Second = heldAt(B);
  // A guard names a home-made lock, and its methods what is inside.
  const Memory &Places = Life.Run.Places;
  return llvm::any_of(First.Mutexes,
                      [&](PlaceId One) {
                        return llvm::any_of(Second.Mutexes, [&](PlaceId Other) {
                          return Places.within(One, Other) ||
                                 Places.within(Other, One);
                        });
                      }) ||
         (First.Unknown && (Second.Unknown || !Second.Mutexes.empty())) ||
         (Second.Unknown && !First.Mutexes.empty());
}

} // namespace shutdown_tidy::lifecycle
