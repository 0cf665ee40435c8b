//===- Wakers.cpp - What can happen while the shutdown waits --------------===//

#include "lifecycle/idioms/Wakers.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

WakerIndex::WakerIndex(const Lifecycle &Life)
    : AcceptLoops(Life.G.loopsAround(Life.G.all(Role::Accept))) {
  for (EventId Id : Life.G.Order) {
    const Event &E = Life[Id];
    if (E.isAny(Act::Write, Act::Adjust, Act::Push, Act::Pop, Act::TakeAll))
      Changes.add(Id, E.Objects);
    else if (E.isAny(Act::Call, Act::Opaque, Act::Destroy) &&
             !E.isAny(Role::Lock, Role::Unlock))
      Calls.add(Id, Life.Run.Places.identity(E.Objects));
    if (E.is(Act::Unseen) && Life.isOnShutdown(Id) && Life.controls(E.Task))
      Unseen.push_back(Id);
    if (E.is(Role::Interrupt))
      Interrupts.push_back(Id);
  }
}

void Release::add(const Release &Other) {
  Causes.append(Other.Causes);
  WhenIdle |= Other.WhenIdle;
  SurelyWhenIdle |= Other.SurelyWhenIdle;
  if (!Why)
    Why = Other.Why;
  if (TooLate == None)
    TooLate = Other.TooLate;
}

bool Wakers::isPerRequest(EventId Id) const {
  if (Life.Duties[G[Id].Task].FromRequest)
    return true;
  LoopId Around = G.outermostLoop(Id);
  if (Around == None || !Index.AcceptLoops[Around])
    return false;
  // An accept loop may deal with the stop in one of its branches.
  for (EventId Above = Id; Above != None && G.isInLoop(Above, Around);
       Above = G.dominator(Above))
    if (Life.isOnShutdown(Above) && !G[Above].is(Role::Poll) &&
        (!Life.Shutdown.hasCause(Above) ||
         (Life.Shutdown.Via[Above].Kind == Edge::Wake)))
      return false;
  return true;
}

bool Wakers::isAvailable(EventId Id) const {
  const Event &E = G[Id];
  const Event &J = G[Join];
  if (Id == Join || isPerRequest(Id))
    return false;
  if (E.Task == J.Task)
    return Life.isOnShutdown(Id) &&
           (E.Rank < J.Rank || (J.Loop != None && G.isInLoop(Id, J.Loop) &&
                                !G.dominates(Join, Id)));
  if (G.dominates(Join, Id) || (J.Task == Execution::MainTask &&
                                Life.taskKind(E.Task) == TaskKind::Cleanup))
    return false;
  if (Life.controls(E.Task))
    return Life.isOnShutdown(Id);
  // What a thread does on each trip is over once that thread is.
  return E.Loop == None || !Life.isSpawned(E.Task) || E.Task == Awaited ||
         !Ordered.finishedBefore(E.Task, G.dominator(Join)).isHeld();
}

bool Wakers::isEarlier(EventId Id) const {
  const Event &E = G[Id];
  return Life.controls(E.Task) && !Life.isOnShutdown(Id) && !E.Uncertain &&
         !Life.Shutdown.Failing[Id] && !isPerRequest(Id) &&
         (E.Task != Execution::MainTask || G.plainlyReaches(Id, Join) ||
          G.precedes(Id, Life.withLaunches({Life.Shutdown.Triggers[0].Call}),
                     Edge::InTask) ||
          G.precedes(Id, Join, Edge::InTask | Edge::Launch));
}

EventList Wakers::find(llvm::ArrayRef<PlaceId> Objects,
                       std::initializer_list<Role> Roles) const {
  EventList Found = Index.Calls.find(Objects);
  llvm::erase_if(Found, [&](EventId Id) {
    return !llvm::is_contained(Roles, G[Id].Does) || !isAvailable(Id);
  });
  return Found;
}

bool Wakers::isInterrupted() const {
  return llvm::any_of(Index.Interrupts, [&](EventId Id) {
    return isAvailable(Id) || isEarlier(Id);
  });
}

Doubt Wakers::unseenWaker(llvm::ArrayRef<PlaceId> Objects) const {
  for (EventId Id : Index.Unseen)
    if (isAvailable(Id))
      return G[Id].Why;
  for (EventId Id : Index.Calls.find(Objects))
    if (G[Id].is(Act::Opaque) && G[Id].Task != Awaited && isAvailable(Id))
      return {DoubtKind::UnmodelledCall, G[Id].At};
  for (PlaceId Id : Objects)
    if (const Place &P = Life.Run.Places[Id];
        P.Escaped && !(Life.Run.Places[P.Outermost].is(facts::Op::Global) &&
                       Life.Run.Linked.Sees == View::Partial))
      return {DoubtKind::UnknownObject, P.Made};
  return {};
}

Release Wakers::releaseOfCell(const Test &T, PlaceId Cell) const {
  Release Result;
  // The task's own data changes as it works.
  if (!Life.Touched.isShared(Cell) || T.Is == Anything) {
    Result.WhenIdle =
        !Life.Touched.isShared(Cell) || !Life.Touched.holdsConstants(Cell);
    return Result;
  }
  std::optional<double> Initial = Life.Touched.initialValue(Cell);
  bool StaysInitial = true;
  for (EventId Id : Index.Changes.find(Cell)) {
    const Event &E = G[Id];
    bool Satisfies = !E.is(Act::Write) || !E.Value || T.admits(*E.Value);
    bool IsOwn = E.Task == Awaited && G[Join].Task != Awaited;
    if (E.is(Act::Write) && E.Value && (IsOwn || isEarlier(Id))) {
      // `Running = true` at the start, or a worker's own `Pending = false`.
      StaysInitial &= Satisfies;
      Result.WhenIdle |= Satisfies;
    } else if (IsOwn) {
      Result.WhenIdle |= !Initial;
    } else if (Satisfies && isAvailable(Id)) {
      Result.Causes.push_back(Id);
    } else if (Satisfies && Life.isOnShutdown(Id) && Life.controls(E.Task) &&
               !isPerRequest(Id)) {
      Result.TooLate = Id;
    } else if (Satisfies && isEarlier(Id)) {
      Result.WhenIdle = true;
    }
  }
  // A count is back at its first value when nothing is in progress.
  Result.WhenIdle |= StaysInitial && Initial && T.admits(*Initial);
  // The task may end by its own write, but the shutdown does not count on that.
  if (Result.TooLate != None && Result.Causes.empty() && Result.WhenIdle &&
      Life.Touched.holdsConstants(Cell) && !(Initial && T.admits(*Initial)))
    Result = {{}, false, false, {DoubtKind::UnknownWait, T.At}, Result.TooLate};
  for (Site Write : Life.Touched.writers(Cell))
    if (Life.Run.instruction(Write).Kind == facts::Op::CallLibrary ||
        !Life.Run.Frames[Write.Frame].Unfolded)
      Result.Why = {DoubtKind::UnknownWait, T.At};
  if (!Initial && StaysInitial && Result.Causes.empty() &&
      Result.TooLate == None)
    Result.Why = {DoubtKind::UnknownWait, T.At};
  if (!Result.isPossible())
    Result.Why = unseenWaker(Cell);
  return Result;
}

Release Wakers::releaseOfSize(const Test &T) const {
  Release Result;
  EventList Changes = Index.Changes.find(T.Places);
  if (!T.admits(0)) {
    // Whoever gets to the end of a queue finds a sentinel there.
    llvm::copy_if(Changes, std::back_inserter(Result.Causes), [&](EventId Id) {
      return G[Id].isAny(Act::Push, Act::TakeAll) && G[Id].Task != Awaited &&
             isAvailable(Id);
    });
    // What the task borrows and gives back is there when no job is running.
    auto IsOwn = [&](Act Kind) {
      return llvm::any_of(Changes, [&](EventId Id) {
        return G[Id].is(Kind) && G[Id].Task == Awaited;
      });
    };
    bool IsStocked = llvm::any_of(Changes, [&](EventId Id) {
      return G[Id].is(Act::Push) && isEarlier(Id);
    });
    Result.WhenIdle = !Life.Touched.isShared(T.Places.front()) ||
                      (IsStocked && IsOwn(Act::Pop) && IsOwn(Act::Push));
    return Result;
  }
  // A producer waits for room, which only those who take can make.
  auto IsOwnPush = [&](EventId Id) {
    return G[Id].is(Act::Push) && G[Id].Task == Awaited;
  };
  auto Takes = [&](EventId Id) { return G[Id].isAny(Act::Pop, Act::TakeAll); };
  Result.WhenIdle = llvm::none_of(Changes, IsOwnPush) ||
                    llvm::none_of(Changes, Takes) ||
                    llvm::any_of(Changes, [&](EventId Id) {
                      return Takes(Id) && (isAvailable(Id) || isPerRequest(Id));
                    });
  return Result;
}

Release Wakers::releaseOf(const Test &T) const {
  Release Result;
  switch (T.Kind) {
  case Test::Cell:
    for (PlaceId Cell : T.Places)
      Result.add(releaseOfCell(T, Cell));
    return Result;
  case Test::Size:
    if (!T.Places.empty())
      return releaseOfSize(T);
    break;
  case Test::Token:
    if (T.admits(0)) {
      Result.WhenIdle = true;
      return Result;
    }
    for (EventId Id : Index.Calls.find(Life.Run.Places.ancestry(T.Places)))
      if (Life.isWokenBy(T, Id) && isAvailable(Id))
        Result.Causes.push_back(Id);
      else if (Life.isWokenBy(T, Id) && Life.isOnShutdown(Id))
        Result.TooLate = Id;
    if (Result.Causes.empty() && Result.TooLate == None)
      break;
    return Result;
  case Test::Clock:
  case Test::Signal:
    Result.WhenIdle = true;
    return Result;
  case Test::Result:
    // Whether such a call returns is a question of its own.
    Result.WhenIdle = Life.isResultOf(
        T, {Role::Receive, Role::Accept, Role::Read, Role::Poll, Role::Await,
            Role::AwaitSignal, Role::AwaitInput, Role::InFlight, Role::Lock,
            Role::StreamRead, Role::SignalSeen, Role::Write, Role::Serve});
    if (Result.WhenIdle)
      return Result;
    break;
  case Test::Other:
    break;
  }
  Result.Why = {DoubtKind::UnknownWait, T.At ? T.At : G[Join].At};
  return Result;
}

Release Wakers::releaseOf(const Condition &When) const {
  Release Any;
  for (const Alternative &Tests : When) {
    Release All;
    All.WhenIdle = true;
    bool IsPossible = true;
    for (const Test &T : Tests) {
      Release One = releaseOf(T);
      IsPossible &= One.isPossible();
      bool WhenIdle = All.WhenIdle && One.WhenIdle;
      // What is so anyway needs no cause, and leaves no doubt.
      if (One.WhenIdle)
        One = {};
      else if (!One.Causes.empty())
        One.Why = {};
      All.add(One);
      All.WhenIdle = WhenIdle;
    }
    if (!IsPossible)
      All = {{}, false, false, {}, All.TooLate};
    All.SurelyWhenIdle =
        All.WhenIdle && llvm::none_of(Tests, [&](const Test &T) {
          return T.Kind == Test::Cell && T.Is == Anything &&
                 Life.Touched.isShared(T.Places.front());
        });
    Any.add(All);
  }
  return Any;
}

} // namespace shutdown_tidy::lifecycle
