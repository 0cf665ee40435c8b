//===- Order.cpp - What is over by when -----------------------------------===//

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

Order::Order(const Lifecycle &Life)
    : Life(Life), G(Life.G), Found(Life), Following(Life, Found), Held(Life),
      HasStrand(llvm::any_of(Life.Run.Places.ids(), [&](PlaceId Id) {
        return Life.Run.kindOf(Id) == models::TypeKind::Strand;
      })) {
  std::vector<EventId> Awaits = G.all(Role::Await);
  AheadOfWait = G.before(Awaits, Edge::Flow);
  llvm::erase_if(Awaits, [&](EventId Id) {
    return Life.Shutdown.Traced && Life.isOnShutdown(Id);
  });
  // A semaphore that a task both takes and gives is a lock or a pool.
  PlaceIndex<TaskId> Givers;
  for (EventId Id : G.all(Role::Notify))
    Givers.add(G[Id].Task, G[Id].Objects);
  llvm::erase_if(Awaits, [&](EventId Id) {
    return !G[Id].Model->Transient && !G[Id].hasPredicate() &&
           llvm::is_contained(Givers.find(G[Id].Objects), G[Id].Task);
  });
  AheadOfOutcome = G.before(Awaits, Edge::Flow);
}

/// The wait to name for an event that follows one of them.
const Wait &Order::firstBefore(const WaitSet &Of, bool IsSure,
                               EventId At) const {
  const Wait *Earlier = nullptr;
  const Wait *Any = nullptr;
  constexpr unsigned MostTries = 4;
  unsigned Tries = 0;
  for (const Wait &W : Of.Waits) {
    if (IsSure != !W.Why)
      continue;
    if (G.dominates(W.At, At))
      return W;
    Any = Any ? Any : &W;
    if (G[W.At].Rank > G[At].Rank ||
        (Life.isOnShutdown(At) && !Life.isOnShutdown(W.At)))
      continue;
    if (++Tries <= MostTries && G.plainlyReaches(W.At, At))
      return W;
    Earlier = Earlier ? Earlier : &W;
  }
  return Earlier ? *Earlier : *Any;
}

Order::Consequences Order::spread(WaitSet Of) const {
  const EventSet &Sure = Following.of(Of, /*IsSure=*/true);
  EventList SureWaits;
  for (const Wait &W : Of.Waits)
    if (!W.Why)
      SureWaits.push_back(W.At);
  Consequences Result{std::move(Of), G.inTreeOrder(SureWaits), Sure};
  // A thread that an unknown library joins is over whenever that library likes.
  for (EventId Join : G.all(Role::Join))
    if (Life.taskKind(G[Join].Task) == TaskKind::Unknown && Sure[Join])
      Result.Of.Anytime = {DoubtKind::UnmodelledCall,
                           Life.Run.Tasks[G[Join].Task].Launches.front()};
  return Result;
}

const Order::Consequences &Order::afterTask(TaskId Id) const {
  auto Known = ByTask.find(Id);
  if (Known == ByTask.end())
    Known = ByTask.emplace(Id, spread(Found.forTask(Id))).first;
  return Known->second;
}

const Order::Consequences &Order::afterHost(HostId Id, Need For) const {
  auto Known = ByHost.find({Id, For});
  if (Known == ByHost.end())
    Known = ByHost.emplace(std::pair(Id, For), spread(Found.forHost(Id, For)))
                .first;
  return Known->second;
}

/// A rule asks about one step for many tasks, and then about the next step.
Answer Order::follows(const Consequences &Known, EventId At) const {
  if (Known.Passed != None && Known.Sure[At] && G.dominates(Known.Passed, At))
    return Answer::holds();
  if (std::exchange(Known.AskedAt, At) != At)
    Known.Answered = decide(Known, At);
  if (Known.Answered.isHeld() && Known.Sure[At])
    Known.Passed = At;
  return Known.Answered;
}

bool Order::mayFollowDoubtful(const Consequences &Known, EventId At) const {
  // In a large program one mostly lies on the way, which spares a search.
  if (!Known.Doubtful && Life.Shutdown.Traced && Life.isOnShutdown(At) &&
      llvm::any_of(Known.Of.Waits, [&](const Wait &W) {
        return W.Why && Life.isOnShutdown(W.At) && G.dominates(W.At, At);
      }))
    return true;
  if (!Known.Doubtful)
    Known.Doubtful = &Following.of(Known.Of, /*IsSure=*/false);
  return (*Known.Doubtful)[At];
}

/// `if (InFlight == 0) Loop.stop();` needs no wait.
bool Order::isSeenIdle(const Consequences &Known, EventId At) const {
  EventList Passed;
  EventId Last = G.findGuard(At, [&](EventId Guard) {
    if (Known.Idle.contains(Guard))
      return true;
    Passed.push_back(Guard);
    return G[Guard].Otherwise != None && !G[Guard].Leaves &&
           Life.isOnShutdown(Guard) &&
           Found.watches(Guard, Known.Of, /*ForZero=*/true);
  });
  bool IsIdle =
      Last != None && Known.Idle.try_emplace(Last, true).first->second;
  for (EventId Guard : Passed)
    Known.Idle[Guard] = IsIdle;
  return IsIdle;
}

Answer Order::decide(const Consequences &Known, EventId At) const {
  const EventList &Sure = Known.SureWaits;
  Doubt Why;
  if (Known.Sure[At]) {
    Why = conditionOf(firstBefore(Known.Of, /*IsSure=*/true, At).At, At, Sure);
    if (!Why || llvm::any_of(Sure, [&](EventId Other) {
          return (G[Other].Task != G[At].Task || G[Other].Rank < G[At].Rank ||
                  G[At].Loop != None) &&
                 !conditionOf(Other, At, Sure) &&
                 G.reaches(Other, At, Edge::All);
        }))
      return Answer::holds();
  }
  if (isExcused(Sure, At) || isSeenIdle(Known, At))
    return Answer::holds();
  if (!Why && mayFollowDoubtful(Known, At))
    Why = firstBefore(Known.Of, /*IsSure=*/false, At).Why;
  return Answer::brokenUnless(Why ? Why : Known.Of.Anytime);
}

Answer Order::followsByExit(const Consequences &Known, EventId At) const {
  Answer Result = follows(Known, At);
  if (!G.Next.has(At, Edge::Launch))
    return Result;
  EventId End = G.Spans[Execution::CleanupTask].End;
  // A wait ahead of some other exit leads to the cleanup too, and is none for
  // this one. So it must be in the cleanup, or be joined there.
  auto IsInCleanup = [&](EventId Id) {
    return Life.taskKind(G[Id].Task) == TaskKind::Cleanup;
  };
  for (const Wait &W : Known.Of.Waits)
    if (IsInCleanup(W.At)) {
      Doubt Why = W.Why ? W.Why : conditionOf(W.At, End, {});
      Result |= Why ? Answer::unknown(Why) : Answer::holds();
    }
  for (EventId Join :
       Known.Of.IsServer ? G.all(Role::Join) : std::vector<EventId>())
    if (IsInCleanup(Join))
      for (Edge In : G.Previous[Join])
        if (In.Kind == Edge::Finish)
          Result |= follows(Known, In.To);
  return Result;
}

/// In a loop, a wait that only the stop leads to comes before the next stop,
/// and so is too late for the first: `for (auto &W : Workers) { W.stop();
/// W.join(); }`
bool Order::followsOnlyAgain(const Consequences &Known, EventId Stop) const {
  if (G[Stop].Loop == None || !Life.Shutdown.Traced ||
      !(Known.Sure[Stop] || mayFollowDoubtful(Known, Stop)))
    return false;
  if (std::exchange(Avoided, Stop) != Stop)
    Without = G.after(Life.Shutdown.Origins, Edge::All, [&](EventId Step) {
      return Step == Stop || !Life.isOnShutdown(Step);
    });
  return llvm::none_of(Known.Of.Waits, [&](const Wait &W) {
    return Without[W.At] && G.precedes(W.At, Stop);
  });
}

Answer Order::happensBefore(EventId First, EventId At,
                            llvm::ArrayRef<EventId> Others) const {
  if (!G.reaches(First, At, Edge::All))
    return Answer::of(isExcused(First, At));
  Doubt Why = G[First].Uncertain
                  ? G[First].Why
                  : conditionOf(First, At, G.inTreeOrder(EventList(Others)));
  return Why ? Answer::unknown(Why) : Answer::holds();
}

Answer Order::drainedBefore(HostId Id, EventId At, Need For) const {
  const Consequences &Known = afterHost(Id, For);
  if (For == Need::Exit)
    return followsByExit(Known, At);
  if (For == Need::Cut && followsOnlyAgain(Known, At))
    return Answer::broken();
  return follows(Known, At);
}

/// Once a loop is cut, `run` returns on each thread as its own handler does. So
/// the handlers are over only when all those threads are.
Answer Order::runnersFinishedBefore(HostId Id, EventId At) const {
  const Host &H = Life.Hosts[Id];
  Answer Result = Answer::holds();
  if (H.Kind != models::TypeKind::EventLoop ||
      llvm::none_of(H.Stops, [&](EventId Stop) {
        return G[Stop].is(Role::Cut) && Life.isOnShutdown(Stop);
      }))
    return Result;
  if (auto [AskedAt, Answered] = Runners.lookup(Id); Answered && AskedAt == At)
    return *Answered;
  for (EventId Start : H.Starts)
    if (TaskId Runner = G[Start].Task;
        Life.isSpawned(Runner) && !Result.isBroken() && Runner != G[At].Task &&
        !Life.Duties[Runner].FromRequest)
      Result &= finishedBefore(Runner, At);
  Runners[Id] = {At, Result};
  return Result;
}

/// Whether the task's parent waits for it, as a task other than that of \p At.
bool Order::endsWithParent(TaskId Id, EventId At) const {
  TaskId Parent = Life.Run.Tasks[Id].Parent;
  if (Parent == None || Parent <= Execution::CleanupTask ||
      !Life.Duties[Id].Handles.empty() || G[At].Task == Parent)
    return false;
  auto IsParents = [&](EventId Wait) { return G[Wait].Task == Parent; };
  // The future of a job that a library's pool runs has no edge from that job.
  auto MayBeForJob = [&](EventId Step) {
    return G[Step].is(Role::Await) &&
           (!Life.isSpawned(Id) ||
            llvm::any_of(G.Previous[G.endOfWait(Step)],
                         [&](Edge In) { return G[In.To].Task == Id; }));
  };
  return llvm::any_of(waitsFor(Id), IsParents) ||
         Life.anyEvent(Parent, MayBeForJob);
}

Answer Order::finishedBefore(TaskId Id, EventId At) const {
  const Duty &D = Life.Duties[Id];
  const HostList &Hosts = D.Hosts.empty() ? D.Handles : D.Hosts;
  Answer Result = Answer::broken();
  if (Hosts.empty()) {
    // Most threads are plainly joined, which takes no search of the program.
    EventList Joins = Life.isSpawned(Id) && !ByTask.count(Id)
                          ? G.inTreeOrder(Life.joinsOf(Id))
                          : EventList();
    if (llvm::any_of(Joins, [&](EventId Join) {
          return !G[Join].Uncertain && !Life.precedesLaunch(Join, Id) &&
                 G.plainlyReaches(Join, At) && !conditionOf(Join, At, Joins);
        }))
      return Answer::holds();
    Result = follows(afterTask(Id), At);
  }
  for (HostId H : Hosts)
    if (Answer Drained = drainedBefore(H, At, Need::Close); !Drained.isBroken())
      Result |= Drained & runnersFinishedBefore(H, At);
  if (!Result.isHeld() && endsWithParent(Id, At))
    Result |= finishedBefore(Life.Run.Tasks[Id].Parent, At);
  return Result;
}

Answer Order::finishedBeforeStop(TaskId Id, EventId Stop) const {
  if (Life.Duties[Id].Handles.empty() && followsOnlyAgain(afterTask(Id), Stop))
    return Answer::broken();
  return finishedBefore(Id, Stop);
}

Answer Order::finishedByExit(TaskId Id, EventId At) const {
  Answer Result = finishedBefore(Id, At);
  return Result.isHeld() ? Result : Result | followsByExit(afterTask(Id), At);
}

bool Order::isWaitedForAfter(TaskId Id, EventId At) const {
  if (G.precedes(At, waitsFor(Id)))
    return true;
  EventList Counts;
  if (Life.isSpawned(Id))
    for (EventId Wait : afterTask(Id).SureWaits)
      if (G[Wait].is(Act::Test) && Life.isShutdownStep(Wait))
        Counts.push_back(Wait);
  return G.precedes(At, Counts);
}

bool Order::isAbandoned(TaskId Id, EventId At) const {
  if (endsWithParent(Id, At) && isAbandoned(Life.Run.Tasks[Id].Parent, At))
    return true;
  TaskId Closer = G[At].Task;
  return llvm::any_of(Life.Duties[Id].Hosts, [&](HostId Index) {
    const Host &H = Life.Hosts[Index];
    bool Blocks = llvm::any_of(
        H.Ends, [&](EventId End) { return G[End].is(Role::Serve); });
    bool OnSameLoop = llvm::is_contained(Life.Duties[Closer].Hosts, Index);
    return llvm::any_of(H.Stops, [&](EventId Stop) {
      return G[Stop].is(Role::Cut) &&
             (Blocks ? OnSameLoop && G[Stop].Task == Closer
                     : G.reaches(Stop, At, Edge::All));
    });
  });
}

} // namespace shutdown_tidy::lifecycle
