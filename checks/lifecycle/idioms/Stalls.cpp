//===- Stalls.cpp - Waits of the shutdown that may never end --------------===//

#include "lifecycle/idioms/Stalls.h"

namespace shutdown_tidy::lifecycle {

using models::Descriptor;
using models::Role;

/// The wait for a thread's future, whose join is judged in its place.
static bool repeatsAsJoin(const Graph &G, EventId Id) {
  return G[Id].is(Role::Await) && llvm::any_of(G.Next[Id], [&](Edge Out) {
           return G[Out.To].At.key() == G[Id].At.key() &&
                  G.Previous.has(Out.To, Edge::Finish);
         });
}

/// A queue's `pop`, a semaphore, a latch or a future.
static Stall judgeChannel(const Wakers &W, EventId Id) {
  const Event &E = W.G[Id];
  PlaceList Objects = W.Life.Run.Places.ancestry(E.Objects);
  Stall Result{Stall::EmptyChannel, Answer::holds(), Id};
  bool IsFed =
      E.is(Role::Receive) && W.Life.Run.Places[E.Objects.front()].Class;
  for (EventId Other : W.Index.Calls.find(Objects)) {
    const Event &Waker = W.G[Other];
    bool Gives = Waker.isAny(Role::Notify, Role::Send);
    // A promise that is destroyed breaks its future.
    bool Ends = Waker.isAny(Role::Close, Role::Discard) ||
                (Waker.is(Act::Destroy) && !overlap(Waker.Objects, E.Objects) &&
                 Waker.Task != E.Task);
    if (!Gives && !Ends)
      continue;
    // A queue's own worker only puts back what it has taken.
    bool IsEcho = E.is(Role::Receive) && Waker.Task == E.Task;
    // A single wait may be for something from start-up, or from a request that
    // is in flight.
    bool IsOnce =
        E.Loop == None || W.Life.Run.makerOf(E.Objects.front()) == E.Task;
    if ((W.isAvailable(Other) && !IsEcho) ||
        (IsOnce && (W.isEarlier(Other) || W.isPerRequest(Other))))
      return Result;
    IsFed |= Gives || Waker.is(Role::Close);
    if (W.Life.isOnShutdown(Other) && W.Life.controls(Waker.Task) &&
        !W.isPerRequest(Other) && !Waker.is(Act::Destroy))
      Result.Attempt = Other;
  }
  // What nothing in view feeds is a library's, which completes it by itself.
  if (IsFed)
    Result.Ends = Answer::brokenUnless(W.unseenWaker(Objects));
  return Result;
}

static bool isUnblocked(const Wakers &W, const Event &E) {
  return llvm::any_of(W.Index.Calls.find(W.Life.Run.Places.ancestry(E.Objects)),
                      [&](EventId Id) { return W.G[Id].is(Role::Unblock); });
}

/// Whether a poll has said that the call will not block.
static bool followsPoll(const Graph &G, EventId Id) {
  EventId Above = G.dominator(Id);
  while (Above != None && G[Above].Task == G[Id].Task &&
         !G[Above].is(Role::Poll))
    Above = G.dominator(Above);
  return Above != None && G[Above].is(Role::Poll);
}

/// Whether the stop signal's handler makes the call fail with `EINTR`.
static bool isInterruptedBySignal(const Wakers &W, const Event &E,
                                  EventId &Restarter) {
  const Lifecycle &Life = W.Life;
  // The kernel prefers the main thread, unless that has blocked the signal.
  if (E.Task != Execution::MainTask && W.G.all(Role::BlockSignals).empty())
    return false;
  for (Trigger T : Life.Shutdown.Triggers) {
    const Event &Install = Life[T.Call];
    if (Life.taskKind(Life[T.Begins].Task) != TaskKind::SignalHandler)
      continue;
    if (E.is(Role::Poll) ||
        !LibraryCall(Life.Run, Install.At).restartsCalls(*Install.Model))
      return true;
    Restarter = E.Task == Execution::MainTask ? T.Call : None;
  }
  return false;
}

/// `accept`, `read` or `poll`. On Linux `shutdown` wakes them, and `close` only
/// if it is of a pipe's other end.
static Stall judgeDescriptor(const Wakers &W, EventId Id) {
  const Graph &G = W.G;
  const Event &E = G[Id];
  const Memory &Places = W.Life.Run.Places;
  Stall Result{Stall::Descriptor, Answer::holds(), Id};
  auto Has = [&](Descriptor Kind) {
    return llvm::any_of(E.Objects,
                        [&](PlaceId P) { return Places[P].Opens == Kind; });
  };
  // A single read of a socket, or one of a counted few, is a request in flight.
  // So is one on each trip of a loop that takes the next client or job.
  auto TakesNext = [&](EventId Step) {
    return G[Step].Loop == E.Loop &&
           G[Step].isAny(Role::Accept, Role::Receive, Act::Pop) &&
           (G[Step].is(Role::Accept) || G[Step].Rank < E.Rank);
  };
  bool IsRequest = E.is(Role::Read) && !Has(Descriptor::Pipe) &&
                   (E.Loop == None || G.Loops[E.Loop].IsWalk ||
                    W.Life.anyEvent(E.Task, TakesNext));
  EventId Restarter = None;
  if (IsRequest || Has(Descriptor::Signals) || Has(Descriptor::Timer) ||
      Has(Descriptor::File) ||
      (!E.is(Role::Poll) && (isUnblocked(W, E) || followsPoll(G, Id))) ||
      isInterruptedBySignal(W, E, Restarter))
    return Result;
  Doubt Why = W.unseenWaker(E.Objects);
  for (EventId Other : G.all(Role::Hangup, Role::Connect, Role::Write,
                             Role::CloseDescriptor, Role::StopAccepting)) {
    const Event &Waker = G[Other];
    if (Waker.Task == E.Task || !W.isAvailable(Other))
      continue;
    bool IsKnown =
        !Waker.Objects.empty() && Places[Waker.Objects.front()].isDescriptor();
    bool IsSame = overlap(Waker.Objects, E.Objects);
    bool OnPipe = IsKnown && Places[Waker.Objects[0]].Opens == Descriptor::Pipe;
    bool InHandler = W.Life.taskKind(Waker.Task) == TaskKind::SignalHandler &&
                     E.Task == Execution::MainTask;
    if ((Waker.is(Role::Connect) && !E.is(Role::Read)) ||
        (IsSame && (Waker.is(Role::Hangup) || OnPipe || InHandler)) ||
        (OnPipe && E.is(Role::Poll) && E.Objects.empty()))
      return Result;
    if (IsSame)
      Result.Attempt = Other;
    else if (!IsKnown && !Why && W.Life.controls(Waker.Task))
      Why = {DoubtKind::UnknownObject, Waker.At};
  }
  if (!Why &&
      (E.Objects.empty() || !Places[E.Objects.front()].isDescriptor() ||
       (E.is(Role::Poll) &&
        LibraryCall(W.Life.Run, E.At).polled(*E.Model).has(Atom::Unknown))))
    Why = {DoubtKind::UnknownWait, E.At};
  if (Restarter != None)
    Result = {Stall::Restarted, Result.Ends, Id, Restarter};
  Result.Ends = Answer::brokenUnless(Why);
  return Result;
}

static bool getsSentinel(const Wakers &W, const Event &Take) {
  EventList Puts = W.find(Take.Objects, {Role::Send});
  Puts.append(W.Index.Changes.find(Take.Objects));
  return llvm::any_of(Puts, [&](EventId Id) {
    return W.G[Id].isAny(Act::Push, Role::Send) && W.G[Id].Task != W.Awaited &&
           W.Life.isOnShutdown(Id) && W.isAvailable(Id);
  });
}

/// In `if (Stop && Open == 0) break;` the earlier tests must hold too.
static Release releaseOfExit(const Wakers &W, EventId Exit, LoopId Of) {
  const Graph &G = W.G;
  for (EventId Guard = G[Exit].Guard; Guard != None && G[Guard].Loop == Of &&
                                      G[Guard].At.Frame == G[Exit].At.Frame;
       Guard = G[Guard].Guard)
    if (Release Earlier = W.releaseOf(*G[Guard].When);
        !Earlier.isPossible() && G[Guard].Otherwise != None &&
        !G[G[Guard].Otherwise].Leaves)
      return Earlier;
  return W.releaseOf(*G[Exit].When);
}

/// Adds whether the task leaves \p Id, if that is a loop which idles or spins.
static void judgeLoop(const Wakers &W, LoopId Id, std::vector<Stall> &Found) {
  const Graph &G = W.G;
  const Loop &L = G.Loops[Id];
  EventId Idles = None;
  for (EventId Step : G.Spans[W.Awaited].Events) {
    if (!G.isInLoop(Step, Id))
      continue;
    // An exception or `pthread_exit` may be the way out.
    if (G[Step].isExit() || G[Step].is(Act::Throw) ||
        (G[Step].is(Act::Opaque) && G[Step].At.Reg != None &&
         W.Life.Run.instruction(G[Step].At).is(facts::NoReturn)))
      return;
    // The shutdown sends a last item, at which the task may leave.
    if (G[Step].isAny(Act::Pop, Act::TakeAll, Role::Receive) &&
        getsSentinel(W, G[Step]))
      return;
    if (Idles == None && G[Step].isAny(Role::Sleep, Role::Await, Role::Poll,
                                       Role::Accept, Role::Receive))
      Idles = Step;
  }
  Release Leaving;
  for (EventId Exit : L.Exits)
    Leaving.add(releaseOfExit(W, Exit, Id));
  // A queue that is closed may throw at whoever takes from it.
  if (Idles != None && L.Exits.empty() && G[Idles].InTry)
    Leaving.Why = {DoubtKind::UnknownWait, G[Idles].At};
  if (Idles == None && (Leaving.TooLate == None || Leaving.Why))
    return;
  Stall Result{Stall::EndlessLoop, Answer::holds(),
               L.Exits.empty() ? Idles : L.Exits.front(), Leaving.TooLate};
  if (!Leaving.WhenIdle && Leaving.Causes.empty())
    Result.Ends =
        Answer::brokenUnless(Leaving.Why ? Leaving.Why : W.unseenWaker({}));
  Found.push_back(Result);
}

/// Adds the stalls of the awaited task, or only those in the loop \p Within.
static void judgeTask(const Wakers &W, LoopId Within,
                      std::vector<Stall> &Found) {
  const Graph &G = W.G;
  if (W.isInterrupted())
    return;
  size_t First = Found.size();
  bool IsInDoubt = false;
  llvm::SmallSetVector<LoopId, 4> Loops;
  for (EventId Id : G.Spans[W.Awaited].Events) {
    const Event &E = G[Id];
    if (E.Uncertain || (Within != None && !G.isInLoop(Id, Within)))
      continue;
    for (LoopId L = E.Loop; L != None && Loops.insert(L);)
      L = G.Loops[L].Outer;
    if (!E.isUntimed() || repeatsAsJoin(G, Id))
      continue;
    if (E.is(Role::Await) && (E.Model->Transient || E.hasPredicate()))
      Found.push_back(judgeCondition(W, Id));
    else if (!E.Objects.empty() &&
             (E.is(Role::Await) ||
              (E.is(Role::Receive) && E.Model->WaitsForItem)))
      Found.push_back(judgeChannel(W, Id));
    else if (E.isAny(Role::Accept, Role::Read, Role::Poll) && !E.Model->Calls)
      Found.push_back(judgeDescriptor(W, Id));
    else if (E.is(Role::Serve))
      judgeServe(W, Id, Found);
    else if (W.Life.mayWaitUnseen(Id) && Within == None &&
             !std::exchange(IsInDoubt, true))
      Found.push_back({Stall::EndlessLoop, Answer::unknown(E.Why), Id});
  }
  for (LoopId L :
       Within == None ? Loops.getArrayRef() : llvm::ArrayRef<LoopId>())
    if (!G.Loops[L].IsWalk)
      judgeLoop(W, L, Found);
  for (Stall &Made : llvm::drop_begin(Found, First))
    std::tie(Made.Join, Made.Task) = std::pair(W.Join, W.Awaited);
}

/// The shutdown's first wait for the task, if none of them has a deadline.
static EventId findJoin(const Lifecycle &Life, const Order &Ordered,
                        TaskId Id) {
  EventId First = None;
  for (EventId Wait : Ordered.waitsFor(Id)) {
    const Event &E = Life[Wait];
    if (!Life.isOnShutdown(Wait) || E.Task == Id)
      continue;
    if (!E.isUntimed())
      return None;
    if (First == None && !E.Uncertain && !Life.Duties[E.Task].FromRequest &&
        (Life.isSpawned(Id) ? Life.G.Previous.has(Wait, Edge::Finish)
                            : E.is(Role::Wait)))
      First = Wait;
  }
  return First;
}

std::vector<Stall> findStalls(const Lifecycle &Life, const Order &Ordered) {
  const Graph &G = Life.G;
  std::vector<Stall> Found;
  if (!Life.hasMain() || !Life.Shutdown.Traced ||
      Life.Shutdown.Triggers.empty())
    return Found;
  WakerIndex Index(Life);
  for (TaskId Id : Life.Duties.ids()) {
    if (G.Spans[Id].Entry == None || G[G.Spans[Id].Entry].Rank == None)
      continue;
    if (!Life.controls(Id)) {
      if (EventId Join = Life.Duties[Id].Handles.empty()
                             ? findJoin(Life, Ordered, Id)
                             : None;
          Join != None)
        judgeTask(Wakers(Life, Ordered, Index, Id, Join), None, Found);
      continue;
    }
    // A task that carries out the shutdown must itself notice the stop, and get
    // past its own waits.
    for (EventId Step : G.Spans[Id].Events) {
      const Event &E = G[Step];
      if (!Life.isShutdownStep(Step) || Life.Shutdown.WithoutSignal[Step])
        continue;
      size_t First = Found.size();
      Wakers Available(Life, Ordered, Index, Id, Step);
      if (E.is(Role::Serve) && E.isUntimed())
        judgeServe(Available, Step, Found);
      else if (E.Leaves && G[G.dominator(Step)].hasPredicate() &&
               G[G.dominator(Step)].isUntimed())
        Found.push_back(judgeCondition(Available, G.dominator(Step)));
      else if (E.Leaves && E.Otherwise != None &&
               Life.Shutdown.Via[Step].Kind == Edge::Wake)
        judgeTask(Available, E.Loop, Found);
      for (Stall &Made : llvm::drop_begin(Found, First))
        std::tie(Made.Join, Made.Task) = std::pair(Step, Id);
    }
  }
  return Found;
}

} // namespace shutdown_tidy::lifecycle
