//===- Locks.cpp - The lock set of each event -----------------------------===//

#include "lifecycle/order/Locks.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// `while (Busy.exchange(true)) {}` takes a spin lock, and `Busy = false`
/// releases it. Errs towards a lock, and so towards no race.
static bool isSpin(const Lifecycle &Life, const Event &E, bool Takes) {
  return E.is(Act::Write) && E.Value &&
         Life.Run.instruction(E.At).is(facts::IsAtomic) &&
         (Takes
              ? *E.Value != 0 && E.Loop != None && !Life.G.Loops[E.Loop].IsWalk
              : *E.Value == 0);
}

/// Whether the branch \p Id is the one on which the lock was not taken, as in
/// `if (lock() != 0) return;` and in `if (A) lock(); ... if (A) unlock();`.
bool Locks::isWithoutLock(EventId Taken, EventId Id) const {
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
    return llvm::any_of(Steps.at(Side.Task), [&](EventId Step) {
      return Life[Step].is(Role::Unlock) && Life.G.dominates(Branch, Step);
    });
  };
  return implies(*Side.When, Decides) && Releases(Side.Otherwise) &&
         !Releases(Id);
}

/// The mutexes themselves, without the guards that name them.
PlaceList Locks::mutexesOf(EventId Taken) const {
  auto [Known, IsNew] = Locked.try_emplace(Taken);
  if (!IsNew)
    return Known->second;
  const Memory &Places = Life.Run.Places;
  Known->second = Places.identity(Life[Taken].Objects);
  llvm::erase_if(Known->second, [&](PlaceId Id) {
    return Places[Id].ofLibrary() && Places[Id].Contents.has(Atom::Pointer);
  });
  return Known->second;
}

/// The depth of the first function around \p Taken that is more than a wrapper.
static unsigned scopeOf(const Execution &Run, const Event &Taken) {
  constexpr size_t LargestWrapper = 24;
  const Frame *F = &Run.Frames[Taken.At.Frame];
  while (F->Caller && !Taken.is(Act::Opaque) &&
         F->Values.size() <= LargestWrapper)
    F = &Run.Frames[F->Caller.Frame];
  return F->Depth;
}

/// Marks the events between \p Taken and the release of its lock.
void Locks::hold(EventId Taken) const {
  const Memory &Places = Life.Run.Places;
  PlaceList Mutexes = mutexesOf(Taken);
  unsigned Scope = scopeOf(Life.Run, Life[Taken]);
  // That function may hand the lock to its caller, but a release that was not
  // followed must not leave it held in all the rest of the task. What is only
  // presumed to be a guard ends with its function.
  int StepsInCaller = Life[Taken].is(Act::Opaque) ? 0 : 48;
  EventList Held;
  bool IsReleased = false;
  llvm::SmallDenseSet<EventId, 32> Seen;
  llvm::SmallVector<EventId> Work = {Taken};
  while (!Work.empty())
    for (Edge Out : Life.G.Next[Work.pop_back_val()]) {
      const Event &E = Life[Out.To];
      if (!(Out.Kind & Edge::InTask) || !Seen.insert(Out.To).second ||
          isWithoutLock(Taken, Out.To))
        continue;
      if (!E.is(Act::Point))
        Held.push_back(Out.To);
      bool Releases =
          (E.is(Role::Unlock) || isSpin(Life, E, /*Takes=*/false)) &&
          (Mutexes.empty() || overlap(Places.identity(E.Objects), Mutexes));
      IsReleased |= Releases;
      unsigned Depth = Life.Run.Frames[E.At.Frame].Depth;
      if (!Releases &&
          (Depth >= Scope || (Depth + 1 == Scope && StepsInCaller-- > 0)))
        Work.push_back(Out.To);
    }
  // A flag that is set in a loop and not cleared again is no spin lock.
  if (IsReleased || !Life[Taken].is(Act::Write))
    for (EventId Id : Held)
      Takes[Id].push_back(Taken);
}

void Locks::examine(TaskId Id) const {
  auto [Own, IsNew] = Steps.try_emplace(Id);
  if (!IsNew)
    return;
  llvm::copy_if(
      Life.G.Spans[Id].Events, std::back_inserter(Own->second),
      [&](EventId Step) { return Life[Step].isAny(Role::Lock, Role::Unlock); });
  for (EventId Step : Life.G.Spans[Id].Events) {
    const Event &E = Life[Step];
    if (E.is(Role::Lock) || isSpin(Life, E, /*Takes=*/true))
      hold(Step);
    if (E.is(Act::Unseen))
      FirstUnseen.try_emplace(E.At.Frame, Step);
  }
}

/// Whether each way back from \p At meets a lock of the same mutex before it
/// meets an unlock.
bool Locks::isAlwaysHeld(EventId Taken, EventId At) const {
  PlaceList Mutexes = mutexesOf(Taken);
  if (Mutexes.size() != 1 || Life.Run.Places.isSummary(Mutexes.front()) ||
      !Life[Taken].Model || !Life[Taken].Model->Blocks)
    return false;
  llvm::SmallSetVector<EventId, 32> Seen;
  Seen.insert(At);
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    if (!Life.G.Previous.has(Seen[Next], Edge::InTask))
      return false;
    for (Edge In : Life.G.Previous[Seen[Next]]) {
      const Event &E = Life[In.To];
      if (!(In.Kind & Edge::InTask) || E.Rank == None)
        continue;
      bool IsSame = E.isAny(Role::Lock, Role::Unlock) &&
                    (E.Objects.empty() || overlap(mutexesOf(In.To), Mutexes));
      if (E.is(Act::Unseen) || (IsSame && E.is(Role::Unlock)))
        return false;
      if (!IsSame)
        Seen.insert(In.To);
    }
  }
  return true;
}

LockSet Locks::at(EventId Id) const {
  examine(Life[Id].Task);
  LockSet Held;
  for (EventId Taken : Takes.lookup(Id)) {
    Held.May.append(mutexesOf(Taken));
    if (isAlwaysHeld(Taken, Id))
      Held.Must.push_back(Taken);
  }
  return Held;
}

/// Why one of \p Wanted, or with none any lock, may be held at \p Id unseen.
Doubt Locks::unknownLockAt(EventId Id, llvm::ArrayRef<PlaceId> Wanted) const {
  const Event &E = Life[Id];
  if (E.is(Act::Summary) && (Life.Run.Frames[E.Summarizes].Does & TakesLock))
    return {DoubtKind::Limit, E.At};
  for (EventId Taken : Takes.lookup(Id))
    if (mutexesOf(Taken).empty())
      return {DoubtKind::UnknownObject, Life[Taken].At};
  // A task that goes on to take the lock did not have it already.
  if (!Wanted.empty() && llvm::any_of(Steps.at(E.Task), [&](EventId Step) {
        return Life[Step].is(Role::Lock) && Life.G.dominates(Id, Step) &&
               overlap(mutexesOf(Step), Wanted);
      }))
    return {};
  for (Site At = E.At; At; At = Life.Run.Frames[At.Frame].Caller)
    if (auto Unseen = FirstUnseen.find(At.Frame);
        Unseen != FirstUnseen.end() && Life[Unseen->second].Rank < E.Rank)
      return Life[Unseen->second].Why;
  return {};
}

Answer Locks::share(EventId A, EventId B) const {
  auto MayHold = [&](EventId Id) {
    examine(Life[Id].Task);
    PlaceList Mutexes;
    for (EventId Taken : Takes.lookup(Id))
      Mutexes.append(mutexesOf(Taken));
    return Mutexes;
  };
  PlaceList First = MayHold(A);
  PlaceList Second = MayHold(B);
  // The guard of a home-made lock names the whole, and its methods a member.
  const Memory &Places = Life.Run.Places;
  for (PlaceId One : First)
    for (PlaceId Other : Second)
      if (Places.within(One, Other) || Places.within(Other, One))
        return Answer::holds();
  Doubt AtFirst = unknownLockAt(A, Second);
  Doubt AtSecond = unknownLockAt(B, First);
  if (AtFirst && (AtSecond || !Second.empty()))
    return Answer::unknown(AtFirst);
  return First.empty() ? Answer::broken() : Answer::brokenUnless(AtSecond);
}

} // namespace shutdown_tidy::lifecycle
