//===- Reachability.cpp - How far a program gets with no cause ------------===//

#include "lifecycle/order/Reachability.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether a loop ends by itself: it serves nothing, or a single connection.
static bool runsDry(const Lifecycle &Life, HostId Id) {
  const Host &H = Life.Hosts[Id];
  // A loop that waits for some other signal goes on waiting.
  if (Life.Shutdown.Cause != ShutdownPath::StopSignal &&
      llvm::any_of(Life.G.all(Role::HandleSignal), [&](EventId Wait) {
        return llvm::is_contained(Life.hostsAt(Life[Wait].Objects), Id);
      }))
    return false;
  if (!H.Serves || H.Kind != models::TypeKind::EventLoop)
    return !H.Serves;
  return llvm::none_of(Life.G.all(Role::Accept), [&](EventId Accept) {
    const Event &E = Life[Accept];
    return !E.Model->Once || E.Loop != None || Life.Duties[E.Task].FromRequest;
  });
}

/// Whether only another task's write can make the test of a cell hold.
static bool needsOthers(const Lifecycle &Life, EventId Id, const Test &T) {
  if (T.Kind != Test::Cell || Life.Run.Places[T.Places.front()].Escaped)
    return false;
  bool IsSet = false;
  bool IsWoken = llvm::any_of(Life.G.Previous[Id], [&](Edge In) {
    return In.Kind == Edge::Wake && Life.isWokenBy(T, In.To);
  });
  for (Site At : Life.Touched.writers(T.Places.front())) {
    facts::Op Kind = Life.Run.instruction(At).Kind;
    std::optional<double> Value;
    if (Kind == facts::Op::Store)
      Value = Life.Run.operand(At, 1).number();
    bool Holds = !Value || T.admits(*Value);
    IsSet |= !Holds;
    // The task's own constant is mostly the first value, or is set afterwards.
    if (Holds && (!IsWoken ||
                  (!Value && Life.Run.Frames[At.Frame].Task == Life[Id].Task)))
      return false;
  }
  return IsSet;
}

static bool isGate(const Lifecycle &Life, EventId Id) {
  const Event &E = Life[Id];
  if (E.is(Act::Test)) {
    bool EndsAccepting =
        E.Leaves && E.Loop != None && !Life.G.Loops[E.Loop].Trips &&
        llvm::any_of(Life.G.all(Role::Accept), [&](EventId Accept) {
          return Life[Accept].Loop == E.Loop;
        });
    // In `Stop && Clients == 0` the first part is what holds the loop.
    auto IsEarlierGate = [&](EventId Guard) {
      return Life[Guard].Loop == E.Loop && !Life[Guard].Leaves &&
             isGate(Life, Guard);
    };
    if (EndsAccepting && Life.G.findGuard(Id, IsEarlierGate) == None)
      return !anyTest(*E.When,
                      [](const Test &T) { return T.Kind == Test::Clock; });
    return implies(*E.When,
                   [&](const Test &T) { return needsOthers(Life, Id, T); });
  }
  if (E.Time.Kind != Bound::None)
    return false;
  if (E.is(Role::Serve))
    return llvm::none_of(Life.hostsAt(E.Objects),
                         [&](HostId H) { return runsDry(Life, H); });
  return E.isAny(Role::AwaitSignal, Role::AwaitInput) ||
         (E.isAny(Role::Await, Role::Join, Role::Wait, Role::Read) &&
          Life.G.Previous.has(Id, Edge::Wake | Edge::Finish));
}

/// A branch goes one way or the other; in doubt, it stays in its loop.
static bool holdsUp(const Lifecycle &Life, EventId Id) {
  const Event &E = Life[Id];
  return isGate(Life, Id) &&
         (E.Otherwise == None || E.Leaves || !isGate(Life, E.Otherwise));
}

/// Whether `main` may be its own server's client, as a test is.
static bool mayCallItself(const Lifecycle &Life) {
  EventList Starts;
  for (const Host &H : Life.Hosts)
    Starts.append(H.Serves ? H.Starts : EventList());
  EventSet Running = Life.G.after(Life.withLaunches(Starts), Edge::InTask,
                                  [&](EventId Id) { return isGate(Life, Id); });
  return Life.anyEvent(Execution::MainTask, [&](EventId Id) {
    return Running[Id] && Life[Id].is(Act::Opaque) &&
           Life.hostsAt(Life[Id].Objects).empty();
  });
}

/// After `shutdown(Listener)` an accept fails, and its loop may end on that.
static EventList exitsAfterHangup(const Lifecycle &Life, EventId Id) {
  const Graph &G = Life.G;
  EventList Exits;
  for (EventId Accept :
       G[Id].is(Role::Hangup) ? G.all(Role::Accept) : std::vector<EventId>())
    if (G[Accept].Loop != None && overlap(G[Accept].Objects, G[Id].Objects))
      llvm::copy_if(
          G.Loops[G[Accept].Loop].Exits, std::back_inserter(Exits),
          [&](EventId Exit) {
            return implies(*G[Exit].When,
                           [&](const Test &T) {
                             return Life.isResultOf(T, {Role::Accept});
                           }) &&
                   !anyTest(*G[Exit].When,
                            [](const Test &T) { return T.Kind == Test::Cell; });
          });
  return Exits;
}

/// A poll that a pipe wakes tells so by its results, and its loop may end on
/// that: `if (Watched[1].revents) break;`
static EventList exitsOnWakeUp(const Lifecycle &Life, EventId Wait) {
  const Graph &G = Life.G;
  EventList Exits;
  if (G[Wait].is(Role::Poll) && G[Wait].Loop != None)
    llvm::copy_if(G.Loops[G[Wait].Loop].Exits, std::back_inserter(Exits),
                  [&](EventId Exit) {
                    return G.dominates(Wait, Exit) &&
                           implies(*G[Exit].When, [&](const Test &T) {
                             return T.Kind == Test::Result && T.Is != Less;
                           });
                  });
  return Exits;
}

Reachability findLive(const Lifecycle &Life, llvm::ArrayRef<Trigger> Triggers) {
  const Graph &G = Life.G;
  EventSet Live(G.Events.size());
  EventSet Arrived = Live;
  EventSet Released = Live;
  llvm::SmallVector<EventId> Work;
  bool HasRequests = Triggers.empty() && mayCallItself(Life);
  // In a program that is ended by Ctrl-C, a library's callback that ends it too
  // is another command of its user's.
  bool AwaitsUser = Life.Shutdown.Cause == ShutdownPath::Sigint;
  auto Visit = [&](EventId Id, EventSet &How) {
    How.set(Id);
    if (!Live[Id] && Arrived[Id] && (Released[Id] || !holdsUp(Life, Id))) {
      Live.set(Id);
      Work.push_back(Id);
    }
  };
  for (Trigger T : Triggers) {
    Released.set(T.Begins);
    // A loop that takes the signal itself may note it in a local variable.
    for (LoopId L = G[T.Begins].Loop; L != None; L = G.Loops[L].Outer)
      for (EventId Exit : G.Loops[L].Exits)
        if (Life.isOnShutdown(Exit))
          Released.set(Exit);
  }
  if (!Triggers.empty())
    for (EventId Id : G.all(Role::AwaitInput))
      Released.set(Id);
  Visit(G.Spans[Execution::MainTask].Entry, Arrived);
  while (!Work.empty()) {
    EventId From = Work.pop_back_val();
    for (EventId Exit : exitsAfterHangup(Life, From))
      Visit(Exit, Released);
    for (Edge E : G.Next[From]) {
      const Event &To = G[E.To];
      // The cleanup after a failed start ends no wait of a start that succeeds.
      if (E.Kind == Edge::Wake && Triggers.empty() &&
          Life.taskKind(G[From].Task) == TaskKind::Cleanup)
        continue;
      for (EventId Exit :
           E.Kind == Edge::Wake ? exitsOnWakeUp(Life, E.To) : EventList())
        Visit(Exit, Released);
      const models::CallModel *Model = Life.Run.Tasks[To.Task].Model;
      bool NeedsCause =
          E.Kind == Edge::Launch && !Released[E.To] &&
          ((Life.Duties[To.Task].FromRequest && !HasRequests) ||
           (Model && Model->Does == Role::HandleSignal) ||
           (AwaitsUser && Life.taskKind(To.Task) == TaskKind::Unknown));
      bool ForOtherSignal =
          To.is(Act::Test) && !Triggers.empty() &&
          implies(*To.When, [&](const Test &T) {
            return T.Kind == Test::Signal && !T.admits(Life.Shutdown.Signal);
          });
      if (!To.Catches && !NeedsCause && !ForOtherSignal)
        Visit(E.To, E.Kind & (Edge::Wake | Edge::Finish) ? Released : Arrived);
    }
  }

  EventList Stalls;
  for (EventId Id : G.Spans[Execution::MainTask].Events)
    if (Arrived[Id] && !Live[Id] &&
        (!G[Id].is(Act::Test) || G[Id].Otherwise == None))
      Stalls.push_back(Id);
  for (const Loop &L : G.Loops)
    if (G[L.Head].Task == Execution::MainTask && Live[L.Head] &&
        llvm::none_of(L.Exits, [&](EventId Exit) { return Live[Exit]; }))
      Stalls.push_back(L.Head);
  return {std::move(Live), std::move(Stalls)};
}

Doubt findUnseenHandler(const Lifecycle &Life, const Reachability &Reach) {
  const ShutdownPath &Path = Life.Shutdown;
  // A call that installs one is unfolded somewhere, whatever is left out. What
  // is missing from a broken file would stand beside the handler for SIGINT.
  llvm::BitVector Serving = Life.G.loopsAround(Life.G.all(Role::Accept));
  auto MayInstall = [&](const Event &E) {
    for (LoopId L = E.Loop; L != None; L = Life.G.Loops[L].Outer)
      if (Serving[L] && Path.Cause == ShutdownPath::Sigint)
        return false;
    return E.Summarizes == None &&
           (E.Why.Kind != DoubtKind::BrokenCode ||
            Path.Cause != ShutdownPath::Sigint ||
            Life.brokenCodeAt(Path.Triggers.front().Call));
  };
  // No request installs a handler. Where the one for SIGINT is in view, the
  // stop signal's would be installed on the same thread, or by `main`.
  for (EventId Id : Life.G.all(Act::Unseen))
    if (TaskId Task = Life[Id].Task;
        Reach.Live[Id] && !Life.Duties[Task].FromRequest &&
        MayInstall(Life[Id]) &&
        (Path.Cause != ShutdownPath::Sigint ||
         Task == Life[Path.Triggers.front().Call].Task ||
         Task == Execution::MainTask))
      return Life[Id].Why;
  return {};
}

} // namespace shutdown_tidy::lifecycle
