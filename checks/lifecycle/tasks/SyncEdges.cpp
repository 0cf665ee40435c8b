//===- SyncEdges.cpp - The edges by which one task waits for another ------===//

#include "lifecycle/pointsto/PlaceIndex.h"
#include "lifecycle/tasks/TaskGraph.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether one of \p Detaches is sure to come first, so that \p Join is no
/// wait.
static bool followsDetach(const Graph &G, llvm::ArrayRef<EventId> Detaches,
                          EventId Join) {
  return llvm::any_of(Detaches, [&](EventId Id) {
    const Event &E = G[Id];
    // A loop whose only test is its own goes through all the threads.
    if (E.Loop != None && E.Guard != None && G[E.Guard].Otherwise != None &&
        G[G[E.Guard].Otherwise].Leaves && G.Loops[E.Loop].Exits.size() == 1 &&
        G[Join].Loop != None && !G.isInLoop(Join, E.Loop))
      return G.dominates(G.Loops[E.Loop].Head, Join);
    return E.Loop == None && G[Join].Loop == None && G.dominates(Id, Join);
  });
}

void TaskGraph::linkStops() {
  for (const auto &[Index, H] : Hosts.entries())
    for (EventId Stop : H.Stops) {
      // A loop returns only once the callback that stops it has.
      EventId Last = Stop;
      if (taskKind(G[Stop].Task) == TaskKind::Callback &&
          llvm::is_contained(Duties[G[Stop].Task].Hosts, Index))
        for (EventId Id : G.Spans[G[Stop].Task].Events)
          Last = G.dominates(Stop, Id) ? Id : Last;
      for (EventId End : H.Ends) {
        if (!G[End].isAny(Role::Serve, Role::Wait) ||
            G[End].Task == G[Stop].Task)
          continue;
        G.link(Stop, End, Edge::Wake);
        if (Last != Stop)
          G.link(Last, End, Edge::Finish);
      }
    }
}

/// A loop that only waits for a signal runs out of work once that has come:
/// `Signals.async_wait([](auto...) {}); Idle.run(); Server.stop();`
void TaskGraph::linkSignalLoops() {
  for (const auto &[Id, D] : Duties.entries()) {
    if (taskKind(Id) != TaskKind::Callback || D.Hosts.size() != 1 ||
        !(Run.Tasks[Id].startsBy(Role::HandleSignal) ||
          anyEvent(Id, [&](EventId E) { return G[E].is(Role::AwaitSignal); })))
      continue;
    if (const Host &H = Hosts[D.Hosts.front()]; !H.Serves && H.Stops.empty())
      for (EventId End : H.Ends)
        G.link(G.Spans[Id].End, End, Edge::Wake);
  }
}

void TaskGraph::linkJoins() {
  PlaceIndex<TaskId> Threads;
  for (TaskId Id : Duties.ids())
    if (isSpawned(Id))
      Threads.add(Id, Run.Tasks[Id].Owners);
  PlaceIndex<EventId> Detaches;
  for (EventId Id : G.all(Role::Detach))
    Detaches.add(Id, Run.Places.identity(G[Id].Objects));
  for (EventId Join : G.all(Role::Join))
    for (TaskId Id : Threads.find(Run.Places.identity(G[Join].Objects)))
      if (Id != G[Join].Task &&
          !followsDetach(G, Detaches.find(Run.Tasks[Id].Owners), Join))
        G.link(G.Spans[Id].End, Join, Edge::Finish);
}

void TaskGraph::linkNotices() {
  PlaceIndex<EventId> Notices;
  for (EventId Id : G.all(Role::Notify, Role::Close))
    Notices.add(Id, Run.Places.identity(G[Id].Objects));
  // To notify a handle of an event loop runs the callback that it was given.
  for (const auto &[Id, S] : G.Spans.entries())
    if (taskKind(Id) == TaskKind::Callback && S.Entry != None)
      for (EventId Notice : Notices.find(Run.Tasks[Id].Owners))
        if (G[Notice].is(Role::Notify) && G[Notice].Task != Id)
          G.link(Notice, S.Entry, Edge::Wake);
  for (EventId Wait : G.all(Role::Await, Role::Receive)) {
    // A wait for a predicate is woken by what the predicate reads.
    if (G[Wait].hasPredicate())
      continue;
    for (EventId Notice : Notices.find(Run.Places.ancestry(G[Wait].Objects)))
      if (G[Notice].Task != G[Wait].Task && mayHaveBegun(G[Notice].Task, Wait))
        G.link(Notice, Wait, Edge::Wake);
  }
}

/// A pipe wakes its reader, or whoever polls it if nobody reads. A signal
/// handler that hangs up a listener ends the `accept` that it has interrupted.
void TaskGraph::linkDescriptors() {
  PlaceIndex<EventId> Readers;
  PlaceIndex<EventId> Pollers;
  for (EventId Id : G.all(Role::Read, Role::Accept, Role::Poll))
    (G[Id].is(Role::Poll) ? Pollers : Readers).add(Id, G[Id].Objects);
  // What `select` watches is bits in a set, which may be any descriptor's.
  EventList Selects;
  llvm::copy_if(G.all(Role::Poll), std::back_inserter(Selects),
                [&](EventId Id) { return G[Id].Objects.empty(); });
  for (EventId Id : G.all(Role::Write, Role::CloseDescriptor, Role::Hangup)) {
    bool InHandler = taskKind(G[Id].Task) == TaskKind::SignalHandler;
    for (PlaceId Object : G[Id].Objects) {
      if (Run.Places[Object].Opens == models::Descriptor::Pipe
              ? !InHandler && !G[Id].is(Role::Write) && G[Id].Objects.size() > 1
              : !InHandler || G[Id].is(Role::Write))
        continue;
      EventList Waits = Readers.find(Object);
      if (Waits.empty())
        Waits = Pollers.find(Object);
      for (EventId Wait :
           Waits.empty() && G[Id].is(Role::Write) ? Selects : Waits)
        if (G[Wait].Task != G[Id].Task)
          G.link(Id, Wait, Edge::Wake);
    }
  }
}

/// Whether `main` comes to \p At only after the last run of a thread, or of a
/// callback's loop.
bool TaskGraph::isPast(TaskId Id, EventId At) const {
  if (G[At].Task != Execution::MainTask)
    return false;
  EventList Starts = G.Spans[Id].Launches;
  EventList Ends;
  if (isSpawned(Id)) {
    Ends = joinsOf(Id);
  } else if (taskKind(Id) == TaskKind::Callback &&
             Duties[Id].Hosts.size() == 1) {
    Starts = Hosts[Duties[Id].Hosts.front()].Starts;
    Ends = Hosts[Duties[Id].Hosts.front()].Ends;
  }
  return Starts.size() == 1 && !Ends.empty() &&
         G.reaches(Ends, At, Edge::InTask | Edge::Finish) &&
         !G.precedes(At, Starts, Edge::InTask | Edge::Launch);
}

/// Where very many write, only a constant from outside the requests is taken
/// for a signal.
void TaskGraph::indexFlagWrites() {
  constexpr size_t MostWriters = 64;
  constexpr unsigned MostCopies = 4;
  for (EventId Id : G.all(Act::Write, Act::Adjust))
    for (PlaceId Cell : G[Id].Objects)
      FlagWrites[Cell].push_back(Id);

  for (auto &[Cell, Writers] : FlagWrites) {
    if (Writers.size() <= MostWriters)
      continue;
    CrowdedCells.insert(Cell);
    std::map<const facts::Instruction *, unsigned> Copies;
    llvm::erase_if(Writers, [&](EventId Id) {
      return !G[Id].is(Act::Write) || !G[Id].Value ||
             Duties[G[Id].Task].FromRequest ||
             (G[Id].Task > Execution::CleanupTask &&
              ++Copies[&Run.instruction(G[Id].At)] > MostCopies);
    });
  }
}

void TaskGraph::linkFlags() {
  indexFlagWrites();
  PlaceIndex<EventId> Notices;
  for (EventId Id : G.all(Role::Notify, Role::Close))
    Notices.add(Id, Run.Places.identity(G[Id].Objects));

  for (EventId Id : G.all(Act::Test)) {
    const Event &Waiter = G[Id];
    // Other tests of the main thread happen when it comes by, not before.
    if (!Waiter.Leaves && Waiter.Loop == None &&
        Waiter.Task <= Execution::CleanupTask)
      continue;
    llvm::SmallSetVector<EventId, 4> Wakers;
    llvm::SmallDenseMap<TaskId, bool> Begun;
    auto HasBegun = [&](TaskId Writer) {
      auto [Known, IsNew] = Begun.try_emplace(Writer);
      return IsNew ? Known->second = mayHaveBegun(Writer, Id) : Known->second;
    };
    for (const Alternative &Tests : *Waiter.When)
      for (const Test &T : Tests) {
        if (T.Kind == Test::Token && !T.admits(0))
          for (EventId Notice : Notices.find(Run.Places.ancestry(T.Places)))
            Wakers.insert(Notice);
        if (T.Kind != Test::Cell)
          continue;
        for (PlaceId Cell : T.Places) {
          auto Found = FlagWrites.find(Cell);
          if (Found == FlagWrites.end())
            continue;
          for (EventId Write : Found->second)
            if (G[Write].Task != Waiter.Task && !Wakers.contains(Write) &&
                satisfies(Write, Cell, T) && HasBegun(G[Write].Task))
              Wakers.insert(Write);
        }
      }

    for (EventId Write : Wakers)
      if (Waiter.Leaves || Waiter.Loop != None || !isPast(Waiter.Task, Write))
        G.link(Write, Id, Edge::Wake);
  }
}

} // namespace shutdown_tidy::lifecycle
