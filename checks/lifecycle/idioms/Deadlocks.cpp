//===- Deadlocks.cpp - Waits that stand in their own way ------------------===//

#include "lifecycle/idioms/Deadlocks.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether the task that runs \p Wait is one of those that it waits for.
static bool waitsForItself(const Lifecycle &Life, EventId Wait,
                           llvm::ArrayRef<TaskId> Awaited) {
  const Event &E = Life[Wait];
  if (!E.is(Role::Join))
    return !E.is(Role::Serve) && llvm::is_contained(Awaited, E.Task) &&
           Life.Duties[E.Task].Hosts.size() == 1 && !E.Model->SignalSafe;
  auto IsJoined = [&](TaskId Thread) {
    return Life.isSpawned(Thread) &&
           overlap(Life.Run.Places.identity(E.Objects),
                   Life.Run.Tasks[Thread].Owners);
  };
  // One thread of a list may be joining the others.
  if (Life.isSpawned(E.Task))
    return IsJoined(E.Task) && !Life.Duties[E.Task].FromRequest &&
           ((E.Loop != None && Life.G.Loops[E.Loop].IsWalk) ||
            (E.Objects.size() == 1 && !Life.isReplicated(E.Task) &&
             Awaited.empty()));
  // A callback runs on a thread of its loop.
  return Life.taskKind(E.Task) == TaskKind::Callback &&
         Life.Duties[E.Task].Hosts.size() == 1 &&
         Life.Hosts[Life.Duties[E.Task].Hosts[0]].Places.size() == 1 &&
         llvm::any_of(
             Life.Hosts[Life.Duties[E.Task].Hosts[0]].Starts,
             [&](EventId Start) { return IsJoined(Life[Start].Task); });
}

/// `if (T.get_id() != std::this_thread::get_id())`, with any code between.
static bool asksWhichThread(const Lifecycle &Life, EventId Wait) {
  return Life.anyEvent(Life[Wait].Task, [&](EventId Id) {
    return Life[Id].is(Role::ThreadId) && Life[Id].Rank < Life[Wait].Rank &&
           Life[Wait].Guard != None;
  });
}

/// Where \p Task takes the mutex of \p Held while the shutdown waits, or
/// `None`.
static EventId findNeed(const Lifecycle &Life, const Order &Ordered,
                        TaskId Task, EventId Held) {
  const Memory &Places = Life.Run.Places;
  PlaceList Mutex = Places.identity(Life[Held].Objects);
  for (EventId Id : Life.G.Spans[Task].Events) {
    const Event &E = Life[Id];
    // What a thread does once, as it starts, is long over.
    if (E.Uncertain ||
        (E.Loop == None && !Life.isOnShutdown(Id) &&
         !Life.Duties[Task].FromRequest && !E.isAny(Role::Await)))
      continue;
    if (E.is(Role::Lock) && E.Model && E.Model->Blocks &&
        !(E.Model->Shared && Life[Held].Model->Shared) &&
        overlap(Places.identity(E.Objects), Mutex))
      return Id;
    // A wait on a condition takes its lock back before it returns.
    if (E.is(Role::Await) &&
        llvm::any_of(Ordered.heldAt(Id).Must, [&](EventId L) {
          return !Life[L].Model->Shared &&
                 overlap(Places.identity(Life[L].Objects), Mutex);
        }))
      return Id;
  }
  return None;
}

/// The last event before \p Wait, or before the walk that makes it for each
/// thread while \p Held lasts.
static EventId aheadOf(const Graph &G, EventId Wait, EventId Held) {
  LoopId Around = G[Wait].Loop;
  bool IsWalk =
      Around != None && G.Loops[Around].IsWalk && !G.isInLoop(Held, Around);
  return G.dominator(IsWalk ? G.Loops[Around].Head : Wait);
}

std::vector<Deadlock> findDeadlocks(const Lifecycle &Life,
                                    const Order &Ordered) {
  const Graph &G = Life.G;
  std::vector<Deadlock> Found;
  llvm::DenseMap<EventId, llvm::SmallVector<TaskId, 1>> Awaited;
  auto IsWait = [&](EventId Id) {
    const Event &E = G[Id];
    // A request may be what asks for the shutdown.
    return E.isUntimed() && !E.Uncertain &&
           ((Life.Shutdown.Traced && Life.isOnShutdown(Id)) ||
            (E.is(Role::Drain) && Life.taskKind(E.Task) == TaskKind::Request));
  };
  for (TaskId Id : Life.Duties.ids())
    for (EventId Wait : Ordered.waitsFor(Id))
      if (IsWait(Wait) &&
          (!G[Wait].is(Role::Join) || G.Previous.has(Wait, Edge::Finish)))
        Awaited[Wait].push_back(Id);
  for (EventId Wait : G.all(Role::Join, Role::Drain, Role::Wait)) {
    if (!IsWait(Wait))
      continue;
    llvm::SmallVector<TaskId, 1> Tasks = Awaited.lookup(Wait);
    Deadlock Result{Wait, Answer::holds()};
    if (waitsForItself(Life, Wait, Tasks) && !asksWhichThread(Life, Wait))
      Result.Ends = Answer::broken();
    for (EventId Held : Ordered.heldAt(Wait).Must)
      for (TaskId Task : Tasks) {
        EventId Needed = Result.Ends.isBroken() || Task == G[Wait].Task
                             ? None
                             : findNeed(Life, Ordered, Task, Held);
        // The task may have said already that it is done with the lock.
        if (Needed != None)
          Result = {Wait, Ordered.finishedBefore(Task, aheadOf(G, Wait, Held)),
                    Held, Needed};
      }
    Found.push_back(Result);
  }
  return Found;
}

} // namespace shutdown_tidy::lifecycle
