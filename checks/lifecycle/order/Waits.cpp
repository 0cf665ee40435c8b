//===- Waits.cpp - Whether a task is over by a given event ----------------===//

#include "lifecycle/order/Waits.h"
#include "lifecycle/timing/Schedule.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

Waits::Waits(const Lifecycle &Life)
    : Life(Life), Joins(Life.G.all(Role::Join)) {
  for (EventId Id : Joins)
    if (!Life.G.Previous.has(Id, Edge::Finish))
      BlindJoins.push_back(Id);
  // A destructor's loop that takes out what is left, and never pauses, does not
  // wait for those who put it in.
  llvm::BitVector Taking = Life.G.loopsAround(Life.G.all(Act::Pop));
  Taking.reset(Life.G.loopsAround(Life.G.all(
      Role::Sleep, Role::Await, Role::Join, Role::Wait, Act::Unseen)));
  auto EmptiesItself = [&](const Event &E) {
    return E.Loop != None && Taking[E.Loop] &&
           Life.Run.Frames[E.At.Frame].Destroys != None;
  };
  for (EventId Id : Life.G.all(Act::Test, Act::Unseen, Role::Await, Role::Sleep,
                               Role::Receive))
    if (!Life[Id].is(Act::Test) ||
        (Life[Id].Leaves && !EmptiesItself(Life[Id])))
      Candidates.push_back(Id);
  EventList Stops;
  for (const Host &H : Life.Hosts)
    for (EventId Stop : H.Stops)
      if (H.Serves && Life.isShutdownStep(Stop) && !Life[Stop].is(Role::Cut))
        Stops.push_back(Stop);
  Pauses = Life.G.before(Stops);
  Pauses.reset(Life.G.after(Stops));
  std::vector<EventId> Awaits = Life.G.all(Role::Await);
  AheadOfWait = Life.G.before(Awaits, Edge::Flow);
  llvm::erase_if(Awaits, [&](EventId Id) {
    return Life.Shutdown.Traced && Life.isOnShutdown(Id);
  });
  AheadOfOutcome = Life.G.before(Awaits, Edge::Flow);
}

bool Waits::isDismissed(EventId Id) const {
  return Life[Id].Uncertain && Life.Shutdown.Traced && !Life.isOnShutdown(Id);
}

/// Whether the test looks at how much work these tasks have left.
bool Waits::watches(EventId Id, const Aftermath &Whom, bool ForZero) const {
  const Execution &Run = Life.Run;
  auto Changes = [&](PlaceId Cell, bool IsCount) {
    unsigned Stores = 0;
    for (Site Write : Life.Touched.writers(Cell)) {
      const facts::Instruction &I = Run.instruction(Write);
      if (!Whom.Tasks[Run.Frames[Write.Frame].Task])
        continue;
      if (I.Kind == Op::Adjust || IsCount)
        return true;
      Stores += !I.is(facts::Initializes);
    }
    // One store of a handler's may as well be the request to stop.
    return Stores > (Whom.IsServer ? 1 : 0);
  };
  return anyTest(*Life[Id].When, [&](const Test &T) {
    if (ForZero && Whom.IsServer && !T.admits(0) && T.Value == 0)
      return false;
    if (T.Kind == Test::Result)
      return Life.isResultOf(T, {Role::InFlight});
    return llvm::any_of(T.Places, [&](PlaceId Cell) {
      return Changes(Cell, T.Kind == Test::Size);
    });
  });
}

bool Waits::isNotifiedBy(EventId Id, const Aftermath &Whom) const {
  bool IsCause = Life.Shutdown.Via.lookup(Id).Kind == Edge::Wake;
  return llvm::any_of(Life.G.Previous[Id], [&](Edge In) {
    const Event &Notice = Life[In.To];
    if (In.Kind != Edge::Wake || !Whom.Tasks[Notice.Task])
      return false;
    if (Life.isOnShutdown(Id) && Life.Shutdown.Traced)
      return !(Whom.IsServer && IsCause);
    // At start-up a thread mostly tells that it has begun.
    EventSet Rest = Life.G.after(In.To, Edge::InTask);
    return !Life.anyEvent(Notice.Task, [&](EventId Later) {
      return Rest[Later] && (Life[Later].is(Role::Start) ||
                             (Life[Later].Loop != None && Notice.Loop == None));
    });
  });
}

/// A wait on the shutdown path that may be for anything.
bool Waits::isBlindWait(EventId Id, double EnoughSleep) const {
  const Event &E = Life[Id];
  if (E.is(Act::Unseen))
    return true;
  if (E.is(Role::Await)) {
    bool Joins = llvm::any_of(Life.G.Next[Id], [&](Edge Out) {
      return Life.G.Previous.has(Out.To, Edge::Finish);
    });
    // Where the way from the signal is presumed, this may be the wait for it.
    return !Joins && !Life.G.Previous.has(Id, Edge::Wake) && !E.Model->Calls &&
           (Life.Shutdown.Traced ||
            Life.Shutdown.Cause == ShutdownPath::Unasked);
  }
  if (!E.is(Role::Sleep) || (EnoughSleep >= LongSleep && Pauses[Id]))
    return false;
  if (!E.Time.isKnown() ||
      E.Time.Seconds * tripsAround(Life.G, Id) >= EnoughSleep)
    return true;
  return E.Loop != None && !Life.G.Loops[E.Loop].Trips &&
         llvm::any_of(Life.G.Loops[E.Loop].Exits, [&](EventId Exit) {
           return anyTest(*Life[Exit].When, [](const Test &T) {
             return T.Kind == Test::Other || T.Kind == Test::Result ||
                    T.Kind == Test::Clock;
           });
         });
}

/// A signal handler mostly interrupts `main`, which sees what the handler has
/// done only once that has returned from \p Waits.
static EventList resumptionsAfter(const Lifecycle &Life,
                                  llvm::ArrayRef<EventId> Waits) {
  llvm::SmallSetVector<TaskId, 2> Handlers;
  for (EventId Id : Waits)
    if (Life.taskKind(Life[Id].Task) == TaskKind::SignalHandler &&
        Life[Id].is(Role::Join))
      Handlers.insert(Life[Id].Task);
  EventList Found;
  for (TaskId Handler : Handlers)
    for (EventId Id : Life.G.Spans[Handler].Events)
      for (Edge Out : Life.G.Next[Id])
        if (Out.Kind == Edge::Wake && Life[Out.To].Task == Execution::MainTask)
          Found.push_back(Out.To);
  return Found;
}

void Waits::complete(Aftermath &Result, EventList Seeds,
                     llvm::ArrayRef<EventId> Restarts,
                     double EnoughSleep) const {
  llvm::erase_if(Seeds, [&](EventId Id) {
    return isDismissed(Id) || Life[Id].Model->LeavesRequests;
  });
  for (EventId Id : Candidates) {
    const Event &E = Life[Id];
    bool Orders = Life.Duties[E.Task].Controls;
    if (Result.Tasks[E.Task] || isDismissed(Id) || (Result.IsServer && !Orders))
      continue;
    bool Late = Life.isOnShutdown(Id);
    if (E.is(Act::Test) ? (Late || !Life.serves()) && watches(Id, Result)
                        : isNotifiedBy(Id, Result) ||
                              (Late && Orders && isBlindWait(Id, EnoughSleep)))
      Seeds.push_back(Id);
  }
  Seeds.append(resumptionsAfter(Life, Seeds));
  auto IsBlocked = [&](EventId Id) {
    return llvm::is_contained(Restarts, Id) || isDismissed(Id);
  };
  // No wait of the shutdown's leads back into the start-up.
  EventList Early = Seeds;
  llvm::erase_if(Early, [&](EventId Id) {
    return Life.Shutdown.Traced && Life.isOnShutdown(Id);
  });
  Result.Events = Life.G.after(Early, Edge::All, IsBlocked);
  if (Early.size() < Seeds.size())
    Result.Events |= Life.G.after(Seeds, Edge::All, [&](EventId Id) {
      return Life.Shutdown.Unarmed[Id] || Result.Events[Id] || IsBlocked(Id);
    });
  Result.Seeds = Seeds;
  for (EventId Join : Joins)
    if (Result.Events[Join] &&
        Life.taskKind(Life[Join].Task) == TaskKind::Unknown)
      Seeds.push_back(Join);
  for (EventId Id : Seeds) {
    Result.InCleanup |= Life.taskKind(Life[Id].Task) == TaskKind::Cleanup;
    // We cannot tell when an unknown library runs what it was given.
    if (Life.taskKind(Life[Id].Task) == TaskKind::Unknown &&
        !Life[Id].is(Role::Serve))
      Result.Events.set();
  }
}

/// Whether a copy of the handle may be somewhere else. One that is a number
/// leaves no trace there.
static bool isPassedOn(const Execution &Run, PlaceId Handle) {
  const Place &Own = Run.Places[Handle];
  if (Own.Class || Own.Escaped || Own.Copied)
    return true;
  return llvm::any_of(Own.Readers, [&](FrameId Id) {
    const Frame &F = Run.Frames[Id];
    auto IsHandle = [&](facts::Register Reg) {
      return Reg != facts::NoRegister && F.Fn->Code[Reg].Kind == Op::Load &&
             llvm::is_contained(Run.operand({Id, Reg}, 0),
                                Atom::pointerTo(Handle));
    };
    return llvm::any_of(F.Fn->Blocks,
                        [&](auto &B) { return IsHandle(B.Result); }) ||
           llvm::any_of(F.Fn->Code, [&](const facts::Instruction &I) {
             return I.Kind != Op::CallLibrary && I.Kind != Op::Compare &&
                    llvm::any_of(I.Operands, IsHandle);
           });
  });
}

/// A join of no known thread may be of any whose handle was passed on.
bool Waits::mayJoin(EventId Join, TaskId Thread) const {
  const Event &E = Life[Join];
  const PlaceList &Handles = Life.Run.Tasks[Thread].Owners;
  const facts::Instruction &I = Life.Run.instruction(E.At);
  return I.Kind == Op::CallLibrary && Life.Run.entries(I.Name).size() == 1 &&
         E.Model->Library == Life.Run.Tasks[Thread].Model->Library &&
         llvm::all_of(E.Objects,
                      [&](PlaceId Handle) {
                        return Life.Run.Places[Handle].Contents.has(
                            Atom::Unknown);
                      }) &&
         (Handles.empty() || llvm::any_of(Handles, [&](PlaceId Handle) {
            return isPassedOn(Life.Run, Handle);
          }));
}

EventList Waits::waitsFor(TaskId Id) const {
  const Duty &D = Life.Duties[Id];
  EventList Found;
  for (HostId H : D.Hosts.empty() ? D.Handles : D.Hosts)
    Found.append(Life.Hosts[H].Ends);
  if (!Life.isSpawned(Id))
    return Found;
  size_t Ends = Found.size();
  Found.append(Life.joinsOf(Id));
  llvm::copy_if(BlindJoins, std::back_inserter(Found),
                [&](EventId Join) { return mayJoin(Join, Id); });
  llvm::sort(llvm::drop_begin(Found, Ends),
             [&](EventId A, EventId B) { return Life[A].Rank < Life[B].Rank; });
  return Found;
}

const Waits::Aftermath &Waits::afterTask(TaskId Id) const {
  auto [Known, IsNew] = ByTask.try_emplace(Id);
  Aftermath &Result = Known->second;
  if (!IsNew)
    return Result;
  Result.Tasks.resize(Life.Duties.size());
  Result.Tasks.set(Id);
  complete(Result, waitsFor(Id), {}, LongSleep);
  if (llvm::any_of(Life.Run.Tasks[Id].Owners, [&](PlaceId Handle) {
        return Life.Run.Places[Handle].Escaped;
      }))
    Result.Events.set();
  return Result;
}

const Waits::Aftermath &Waits::afterHost(HostId Id, double EnoughSleep) const {
  auto [Known, IsNew] = ByHost.try_emplace({Id, EnoughSleep});
  Aftermath &Result = Known->second;
  if (!IsNew)
    return Result;
  const Host &H = Life.Hosts[Id];
  Result.IsServer = H.Serves;
  Result.Tasks.resize(Life.Duties.size());
  for (const auto &[Task, D] : llvm::enumerate(Life.Duties))
    Result.Tasks[Task] =
        H.Serves ? D.FromRequest &&
                       (D.Handles.empty() || llvm::is_contained(D.Handles, Id))
                 : !D.Controls && llvm::is_contained(D.Hosts, Id);
  EventList Restarts = H.Starts;
  llvm::erase_if(Restarts, [&](EventId Start) {
    return Life.isOnShutdown(Start) && Life.Shutdown.Traced;
  });
  EventList Ends = H.Ends;
  // A thread that accepts and hands nothing on does the requests itself.
  if (H.AcceptsOnly && Result.Tasks.none())
    for (EventId Start : H.Starts)
      Ends.append(waitsFor(Life[Start].Task));
  complete(Result, Ends, Restarts, EnoughSleep);
  return Result;
}

bool Waits::follows(const Aftermath &Known, EventId At) const {
  return Known.Events[At] || Life.G.findGuard(At, [&](EventId Guard) {
    return Life.isOnShutdown(Guard) && watches(Guard, Known, /*ForZero=*/true);
  }) != None;
}

bool Waits::isDrained(HostId Id, EventId At, double EnoughSleep) const {
  return follows(afterHost(Id, EnoughSleep), At);
}

bool Waits::isDrainedBefore(HostId Id, EventId Cut, double EnoughSleep) const {
  const Aftermath &Known = afterHost(Id, EnoughSleep);
  return follows(Known, Cut) && !followsOnlyAgain(Known, Cut);
}

bool Waits::isOverBefore(TaskId Id, EventId Stop) const {
  return isOver(Id, Stop) && (!Life.Duties[Id].Handles.empty() ||
                              !followsOnlyAgain(afterTask(Id), Stop));
}

/// In a loop, a wait that only the stop leads to comes before the next stop.
bool Waits::followsOnlyAgain(const Aftermath &Known, EventId Stop) const {
  if (!Known.Events[Stop] || Life[Stop].Loop == None || !Life.Shutdown.Traced)
    return false;
  EventList Causes;
  for (EventId Step : Life.Shutdown.Events.set_bits())
    if (!Life.Shutdown.Via.contains(Step))
      Causes.push_back(Step);
  EventSet Without = Life.G.after(Causes, Edge::All, [&](EventId Step) {
    return Step == Stop || !Life.isOnShutdown(Step);
  });
  return llvm::none_of(Known.Seeds, [&](EventId Seed) {
    return Without[Seed] && Life.G.precedes(Seed, Stop);
  });
}

/// Whether the task's parent waits for it, as a task other than that of \p At.
bool Waits::endsWithParent(TaskId Id, EventId At) const {
  TaskId Parent = Life.Run.Tasks[Id].Parent;
  if (Parent == None || Parent <= Execution::CleanupTask ||
      !Life.Duties[Id].Handles.empty() || Life[At].Task == Parent)
    return false;
  auto IsParents = [&](EventId Wait) { return Life[Wait].Task == Parent; };
  return llvm::any_of(waitsFor(Id), IsParents) ||
         llvm::any_of(Life.G.all(Role::Await), IsParents);
}

bool Waits::isOver(TaskId Id, EventId At) const {
  const Duty &D = Life.Duties[Id];
  const HostList &Hosts = D.Hosts.empty() ? D.Handles : D.Hosts;
  if (Hosts.empty()
          ? follows(afterTask(Id), At)
          : llvm::any_of(Hosts, [&](HostId H) { return isDrained(H, At); }))
    return true;
  return endsWithParent(Id, At) && isOver(Life.Run.Tasks[Id].Parent, At);
}

bool Waits::isAbandoned(TaskId Id, EventId At) const {
  if (endsWithParent(Id, At) && isAbandoned(Life.Run.Tasks[Id].Parent, At))
    return true;
  TaskId Closer = Life[At].Task;
  return llvm::any_of(Life.Duties[Id].Hosts, [&](HostId Index) {
    const Host &H = Life.Hosts[Index];
    bool Blocks = llvm::any_of(
        H.Ends, [&](EventId End) { return Life[End].is(Role::Serve); });
    bool OnSameLoop = llvm::is_contained(Life.Duties[Closer].Hosts, Index);
    return llvm::any_of(H.Stops, [&](EventId Stop) {
      return Life[Stop].is(Role::Cut) &&
             (Blocks ? OnSameLoop && Life[Stop].Task == Closer
                     : Life.G.reaches(Stop, At, Edge::All));
    });
  });
}

static bool cleansUp(const Graph &G, EventId Exit) {
  return G.Next.has(Exit, Edge::Launch);
}

bool Waits::isOverByExit(TaskId Id, EventId At) const {
  return isOver(Id, At) || (cleansUp(Life.G, At) && afterTask(Id).InCleanup);
}

bool Waits::isDrainedByExit(HostId Id, EventId At) const {
  const Aftermath &Known = afterHost(Id, LongSleep);
  // The cleanup may join the thread that serves, or wait by itself.
  return follows(Known, At) ||
         (cleansUp(Life.G, At) &&
          (Known.InCleanup ||
           Life.anyEvent(Execution::CleanupTask, [&](EventId Step) {
             return Life[Step].is(Role::Join) &&
                    llvm::any_of(Life.G.Previous[Step], [&](Edge In) {
                      return In.Kind == Edge::Finish && Known.Events[In.To];
                    });
           })));
}

} // namespace shutdown_tidy::lifecycle
