//===- Closings.cpp - What is closed, and who still uses it ---------------===//

#include "lifecycle/idioms/Closings.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

/// By test, the throws that it guards in the tasks that do the program's work.
static llvm::DenseMap<EventId, EventList> findThrows(const Lifecycle &Life) {
  llvm::DenseSet<FrameId> Senders;
  for (EventId Id : Life.G.all(Act::Push, Role::Send))
    Senders.insert(Life[Id].At.Frame);
  llvm::DenseMap<EventId, EventList> Throws;
  for (EventId Id : Life.G.all(Act::Throw)) {
    const Event &E = Life[Id];
    // The end of a worker's wait does not make its job throw.
    if (E.Guard != None && Life[E.Guard].Leaves &&
        Life[E.Guard].At.Frame != E.At.Frame)
      continue;
    // A queue that throws may be refusing an item to a sender that expects it.
    if (E.Guard != None && Life[E.Guard].Task == E.Task &&
        doesWork(Life, E.Task) &&
        !(E.InTry && Senders.contains(Life[E.Guard].At.Frame)))
      Throws[E.Guard].push_back(Id);
  }
  return Throws;
}

/// The handlers of a server that \p End destroys while another thread runs it.
static EventList handlersKeptBy(const Lifecycle &Life, const Event &End) {
  auto IsRunElsewhere = [&](HostId Id) {
    const Host &Server = Life.Hosts[Id];
    return overlap(Server.Places, End.Objects) &&
           llvm::any_of(Server.Ends, [&](EventId Serve) {
             return Life[Serve].is(Role::Serve) && Life[Serve].Task != End.Task;
           });
  };
  EventList Found;
  for (const auto &[Task, D] : Life.Duties.entries())
    if (Life.taskKind(Task) == TaskKind::Request &&
        Life.G.Spans[Task].Entry != None &&
        llvm::any_of(D.Handles, IsRunElsewhere))
      Found.push_back(Life.G.Spans[Task].Entry);
  return Found;
}

/// By frame, the first event in it or in its callees.
static std::vector<EventId> findFirstEvents(const Lifecycle &Life) {
  std::vector<EventId> First(Life.Run.Frames.size(), None);
  for (EventId Id : Life.G.Order)
    for (FrameId In = Life[Id].At.Frame; In != None && First[In] == None;
         In = Life.Run.Frames[In].Caller.Frame)
      First[In] = Id;
  return First;
}

/// Whether the shutdown itself makes the object, as it may seem to do in the
/// accessor of a lazy singleton. No work in flight has such an object.
static bool isMadeLate(const Lifecycle &Life, const Closing &End,
                       llvm::ArrayRef<EventId> FirstEvents) {
  const Execution &Run = Life.Run;
  auto WholeOf = [&](PlaceId Object) -> const Place & {
    return Run.Places[Run.Places.outermost(Object)];
  };
  auto IsLate = [&](PlaceId Object) {
    EventId First =
        FirstEvents[Run.inCallersOf(Life[End.At].At.Frame, WholeOf(Object).Made)
                        .Frame];
    return !WholeOf(Object).is(Op::Global) && First != None &&
           Life.isShutdownStep(First) && Life.Shutdown.hasCause(First);
  };
  // Each seeming run of the instance's constructor adds one to the same field.
  auto IsJustMade = [&](PlaceId Object) {
    Site At = Life[End.At].At;
    return IsLate(Object) &&
           Run.seenFrom(Run.inCallersOf(At.Frame, WholeOf(Object).Made).Frame,
                        At) &&
           llvm::all_of(End.Objects, [&](PlaceId Other) {
             return WholeOf(Other).Made.Reg == WholeOf(Object).Made.Reg;
           });
  };
  return Life.Shutdown.Traced && (llvm::all_of(End.Objects, IsLate) ||
                                  llvm::any_of(End.Objects, IsJustMade));
}

std::vector<Closing> findClosings(const Lifecycle &Life, const Uses &Users) {
  const Execution &Run = Life.Run;
  std::vector<EventId> FirstEvents = findFirstEvents(Life);
  llvm::DenseMap<EventId, EventList> Throws = findThrows(Life);
  std::vector<Closing> Found;
  for (EventId Id : Life.G.all(Act::Destroy, Role::Close, Act::Write)) {
    const Event &E = Life[Id];
    if (!Life.isShutdownStep(Id) || E.Objects.empty())
      continue;
    Closing End{Closing::Destroyed, Id, E.Objects, {}};
    if (E.is(Act::Write)) {
      End.Kind = Closing::Flagged;
      End.Objects = {Run.Places[E.Objects.front()].Parent};
      for (Edge Out : Life.G.Next[Id])
        if (Out.Kind == Edge::Wake && End.Objects.front() != None)
          // To stop it twice is no use of it.
          llvm::copy_if(Throws.lookup(Out.To), std::back_inserter(End.Uses),
                        [&](EventId Throw) {
                          return Run.Frames[Life[Throw].At.Frame].Fn.What !=
                                 Run.Frames[E.At.Frame].Fn.What;
                        });
    } else if (E.is(Role::Close)) {
      models::TypeKind Kind = Life.Run.kindOf(Run.Places.identity(E.Objects));
      if (Kind != models::TypeKind::Client &&
          Kind != models::TypeKind::Producer)
        continue;
      End.Kind = Closing::Closed;
      End.Objects = Run.Places.identity(E.Objects);
    } else if (const facts::Instruction &I = Run.instruction(E.At);
               I.is(facts::Explicit) && !I.is(facts::ThroughPointer) &&
               Life.Touched.isContainer(E.Objects.front())) {
      // To empty a container leaves it usable.
      continue;
    }
    if (End.Kind != Closing::Flagged)
      End.Uses = Users.of(End.Objects, Id);
    if (End.Uses.empty() && End.Kind == Closing::Destroyed &&
        !Run.isImplicitDestruction(E.At))
      End.Uses = handlersKeptBy(Life, E);
    if (!End.Uses.empty() && !isMadeLate(Life, End, FirstEvents))
      Found.push_back(std::move(End));
  }
  return Found;
}

bool mayNoticeRemoval(const Lifecycle &Life, EventId Use, const Closing &End) {
  const Execution &Run = Life.Run;
  Site At = Life[End.At].At;
  if (Run.isImplicitDestruction(At))
    return false;
  // Another object may be looked up in a table. A client has one holder.
  if (Life.Run.kindOf(End.Objects) != models::TypeKind::Client)
    return true;
  PlaceList Holders = Run.operand(At, 0).places();
  return llvm::any_of(Holders,
                      [&](PlaceId Id) {
                        return Life.Touched.isContainer(Id) ||
                               Run.Places[Id].Class;
                      }) ||
         Life.G.findGuard(Use, [&](EventId Guard) {
           return Life[Guard].Task == Life[Use].Task &&
                  anyTest(*Life[Guard].When, [&](const Test &T) {
                    return T.Kind == Test::Cell &&
                           llvm::any_of(Life.Touched.writers(T.Places.front()),
                                        [&](Site Write) {
                                          return Run.Frames[Write.Frame].Task ==
                                                     Life[End.At].Task &&
                                                 (overlap(T.Places, Holders) ||
                                                  Write.Frame == At.Frame);
                                        });
                  });
         }) != None;
}

bool looksFirstOnLoop(const Lifecycle &Life, EventId Use, const Closing &End) {
  const Graph &G = Life.G;
  const HostList &Loops = Life.Duties[G[Use].Task].Hosts;
  if (Loops.size() != 1 || Loops != Life.Duties[G[End.At].Task].Hosts)
    return false;
  const Host &Loop = Life.Hosts[Loops.front()];
  auto IsSetByCloser = [&](Edge In) {
    return In.Kind == Edge::Wake && G[In.To].Task == G[End.At].Task;
  };
  return Loop.Kind == models::TypeKind::EventLoop && Loop.Starts.size() == 1 &&
         !Life.isReplicated(G[Loop.Starts.front()].Task) &&
         G.findGuard(Use, [&](EventId Guard) {
           return G[Guard].Task == G[Use].Task && G[Guard].Otherwise != None &&
                  llvm::any_of(G.Previous[G[Guard].Otherwise], IsSetByCloser);
         }) != None;
}

bool isPartOf(const Lifecycle &Life, EventId Inner, EventId Outer) {
  Site Whole = Life[Outer].At;
  return Inner != Outer && Life[Outer].is(Act::Destroy) &&
         Life.Run.seenFrom(Whole.Frame, Life[Inner].At).key() == Whole.key();
}

Doubt findUnorderedStatics(const Lifecycle &Life, const Closing &End,
                           llvm::ArrayRef<EventId> Waits) {
  const Execution &Run = Life.Run;
  auto FileOf = [&](EventId Id) -> const facts::Unit * {
    Site Call =
        Run.seenFrom(Run.Tasks[Execution::CleanupTask].Root, Life[Id].At);
    const Targets *Finalizer = Call ? Run.targets(Call) : nullptr;
    return Finalizer && !Finalizer->Callees.empty()
               ? Run.Frames[Finalizer->Callees.front().Frame].Fn.In
               : nullptr;
  };
  const facts::Unit *Own = FileOf(End.At);
  if (Own && llvm::any_of(Waits, [&](EventId Wait) {
        return FileOf(Wait) && FileOf(Wait) != Own;
      }))
    return {DoubtKind::StaticOrder, Life[End.At].At};
  return {};
}

} // namespace shutdown_tidy::lifecycle
