//===- StallsOnConditions.cpp - Waits on condition variables --------------===//
//
// Such a wait ends if its condition comes true, and a notify follows, and the
// change cannot fall between the waiter's test and its wait.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/idioms/Stalls.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// What lets the task pass \p Wait without blocking, of what it tests while it
/// holds the lock that the wait releases.
static Condition skipsOf(const Wakers &W, EventId Wait,
                         llvm::ArrayRef<EventId> Locks) {
  const Graph &G = W.G;
  if (G[Wait].hasPredicate())
    return *G[G.endOfWait(Wait)].When;
  Condition Skips;
  for (EventId Guard = G[Wait].Guard;
       Guard != None && G[Guard].Task == G[Wait].Task; Guard = G[Guard].Guard) {
    if (llvm::none_of(Locks,
                      [&](EventId Lock) { return G.dominates(Lock, Guard); }))
      break;
    if (G[Guard].Otherwise != None && !G[Guard].Leaves)
      Skips.append(*G[G[Guard].Otherwise].When);
  }
  // `do Changed.wait(Lock); while (!Stop);`
  if (G[Wait].Loop != None)
    for (EventId Exit : G.Loops[G[Wait].Loop].Exits)
      if (G.dominates(Wait, Exit) && llvm::any_of(Locks, [&](EventId Lock) {
            return !G.isInLoop(Lock, G[Wait].Loop);
          }))
        Skips.append(*G[Exit].When);
  return Skips;
}

/// Whether the waiter's mutex is held at some time from \p Change to \p Notify.
static Answer locksBetween(const Wakers &W, EventId Wait, EventId Change,
                           EventId Notify) {
  const Graph &G = W.G;
  Answer AtChange = W.Ordered.shareLock(Wait, Change);
  if (G[Change].Task != G[Notify].Task)
    return Answer::holds();
  // Under the lock, it is no matter which comes first.
  if (G[Notify].Rank < G[Change].Rank && !G.isInLoop(Change, G[Notify].Loop))
    return AtChange & W.Ordered.shareLock(Wait, Notify);
  for (EventId Above = Notify;
       Above != None && G[Above].Rank > G[Change].Rank && !AtChange.isHeld();
       Above = G.dominator(Above))
    if (!G[Above].is(Act::Point))
      AtChange |= W.Ordered.shareLock(Wait, Above);
  return AtChange;
}

/// Whether the notify comes again and again, so that to miss one is no harm.
static bool repeats(const Wakers &W, EventId Notify) {
  LoopId Around = W.G[Notify].Loop;
  return Around != None && !W.G.Loops[Around].IsWalk;
}

/// `Idle.wait(Lock, [&] { return Busy == 0; });` in the shutdown, with a
/// condition that nobody notifies, hangs whenever there is work to wait for.
static std::optional<Stall> findUnheardEnd(const Wakers &W, EventId Id) {
  const Graph &G = W.G;
  const Event &Wait = G[Id];
  PlaceList Objects = W.Life.Run.Places.identity(Wait.Objects);
  if (Wait.Task != G[W.Join].Task || G.endOfWait(Id) != W.Join ||
      !Wait.Model->Transient || Objects.empty() ||
      !W.Life.Run.Places[Objects.front()].Class ||
      llvm::any_of(W.Index.Calls.find(Objects),
                   [&](EventId Call) { return G[Call].is(Role::Notify); }))
    return std::nullopt;
  for (const Alternative &Tests : *G[W.Join].When)
    for (const Test &T : Tests)
      for (EventId Change : W.Index.Changes.find(T.Places))
        if (G[Change].Task != Wait.Task &&
            (G[Change].is(Act::Pop) || G[Change].Value.value_or(0) < 0))
          return Stall{Stall::EndNotNotified,
                       Answer::brokenUnless(W.unseenWaker(Objects)), Id,
                       Change};
  return std::nullopt;
}

Stall judgeCondition(const Wakers &W, EventId Id) {
  const Graph &G = W.G;
  const Event &Wait = G[Id];
  Stall Result{Stall::IgnoresStop, Answer::holds(), Id};
  EventList Locks = W.Ordered.heldAt(Id).Must;
  Release Skipping = W.releaseOf(skipsOf(W, Id, Locks));
  auto IsToken = [&](EventId Cause) { return !G[Cause].isUse(); };
  if (std::optional<Stall> Unheard = findUnheardEnd(W, Id))
    return *Unheard;
  // Beside a stop flag, a test of the data is one for more work.
  if (Skipping.SurelyWhenIdle ||
      (Skipping.WhenIdle && Skipping.Causes.empty()) ||
      (Wait.Model->Value && llvm::any_of(Skipping.Causes, IsToken)))
    return Result;

  // With no predicate, any notify gets the task as far as its loop's tests.
  Release Leaving;
  if (!Wait.hasPredicate() && Wait.Loop != None)
    for (EventId Exit : G.Loops[Wait.Loop].Exits)
      Leaving.add(W.releaseOf(*G[Exit].When));
  PlaceList Objects = W.Life.Run.Places.identity(Wait.Objects);
  Doubt Unseen = Objects.empty() || !W.Life.Run.Places[Objects[0]].Class
                     ? Doubt{DoubtKind::UnknownObject, Wait.At}
                     : W.unseenWaker(Objects);
  EventList Notices = W.find(Objects, {Role::Notify});
  llvm::erase_if(Notices, [&](EventId N) { return G[N].Task == Wait.Task; });
  if (Skipping.Causes.empty() && Leaving.Causes.empty()) {
    bool Rewaits =
        Wait.hasPredicate() || (Wait.Loop != None && !Leaving.isPossible());
    if (!Rewaits && !Notices.empty())
      return Result;
    Result.Attempt = Skipping.TooLate != None ? Skipping.TooLate
                     : Notices.empty()        ? Leaving.TooLate
                                              : Notices.front();
    // A single wait with no condition in view may be for work in flight.
    if (!Rewaits && Wait.Loop == None)
      Skipping.Why = {DoubtKind::UnknownWait, Wait.At};
    Result.Kind = Rewaits ? Stall::IgnoresStop : Stall::NotNotified;
    Result.Ends = Answer::brokenUnless(Skipping.Why ? Skipping.Why : Unseen);
    return Result;
  }
  if (!Wait.Model->Transient)
    return Result;

  EventList Causes = Skipping.Causes.empty() ? Leaving.Causes : Skipping.Causes;
  // Of an object's owners, only the last runs its destructor.
  for (EventList *Events : {&Causes, &Notices})
    if (auto IsUncertain = [&](EventId E) { return G[E].Uncertain; };
        !llvm::all_of(*Events, IsUncertain))
      llvm::erase_if(*Events, IsUncertain);
  const auto *Step = llvm::find_if(
      Causes, [&](EventId Cause) { return W.Life.controls(G[Cause].Task); });
  // What other workers do for each other is no matter of the shutdown's.
  if (Step == Causes.end() && !Notices.empty())
    return Result;
  Result.Attempt = Step == Causes.end() ? Causes.front() : *Step;
  if (Notices.empty()) {
    Result.Kind = Stall::NotNotified;
    Result.Ends = Answer::brokenUnless(Unseen);
    return Result;
  }
  if (llvm::any_of(Notices, [&](EventId N) { return repeats(W, N); }))
    return Result;
  bool PassesOn = W.Life.anyEvent(Wait.Task, [&](EventId Own) {
    return G[Own].is(Role::Notify) && overlap(G[Own].Objects, Wait.Objects);
  });
  if (Notices.size() == 1 && G[Notices[0]].Model->Once &&
      G[Notices[0]].Loop == None && W.Life.isReplicated(Wait.Task) && !PassesOn)
    return {Stall::OneNotified, Answer::brokenUnless(Unseen), Id, Notices[0]};

  if (Locks.empty())
    return {Stall::TestedWithoutLock,
            Answer::unknown({DoubtKind::UnknownObject, Wait.At}), Id};
  if (Skipping.Causes.empty()) {
    Result.Kind = Stall::TestedWithoutLock;
    Result.Ends = Answer::brokenUnless(Skipping.Why ? Skipping.Why : Unseen);
    return Result;
  }
  Result.Kind = Stall::ChangedWithoutLock;
  Result.Ends = Answer::brokenUnless(Unseen);
  for (EventId Change : Causes)
    for (EventId Notify : Notices)
      Result.Ends |= locksBetween(W, Id, Change, Notify);
  return Result;
}

} // namespace shutdown_tidy::lifecycle
