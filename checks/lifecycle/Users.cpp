//===- Users.cpp - What is closed, and who still uses it ------------------===//

#include "lifecycle/Users.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

static bool works(const Lifecycle &Life, TaskId Id) {
  TaskKind Kind = Life.taskKind(Id);
  return !Life.Duties[Id].Controls && Kind != TaskKind::Unknown &&
         Kind != TaskKind::SignalHandler;
}

/// By object, the uses of it and of its parts, and of what derives from it.
static llvm::DenseMap<PlaceId, EventList> findUses(const Lifecycle &Life) {
  const Memory &Places = Life.Run.Places;
  llvm::DenseMap<PlaceId, EventList> Uses;
  for (const auto &[Task, S] : llvm::enumerate(Life.G.Spans)) {
    if (!works(Life, Task) || S.Entry == None || Life[S.Entry].Rank == None)
      continue;
    llvm::DenseSet<PlaceId> Seen;
    auto Add = [&](PlaceId Id, EventId Use) {
      for (; Id != None && Seen.insert(Id).second; Id = Places[Id].Parent)
        Uses[Id].push_back(Use);
    };
    for (EventId Id : S.Events) {
      const Event &E = Life[Id];
      if (!E.isUse() || E.Uncertain)
        continue;
      for (PlaceId Object : E.Objects) {
        // To run a server, or its loop, is not to use it.
        if (Places[Object].ofLibrary() && !Life.hostsAt(Object).empty() &&
            Life.kindOf(Object) != models::TypeKind::Executor)
          continue;
        Add(Object, Id);
        for (PlaceId Origin :
             Places[Object].ofLibrary() ? Places.ancestry(Object) : PlaceList())
          if (Life.kindOf(Origin) == models::TypeKind::Client)
            Add(Origin, Id);
      }
    }
    if (Life.Run.Tasks[Task].Override)
      for (PlaceId Owner : Life.Run.Tasks[Task].Owners)
        Add(Owner, S.Entry);
  }
  return Uses;
}

/// The throws that the write \p Id makes other tasks run into.
static EventList throwsAfter(const Lifecycle &Life, EventId Id) {
  EventList Throws;
  for (Edge Out : Life[Id].Next) {
    const Event &Branch = Life[Out.To];
    if (Out.Kind != Edge::Wake || !works(Life, Branch.Task))
      continue;
    // A queue that throws may be refusing an item to a sender that expects it.
    bool IsQueue = Life.anyEvent(Branch.Task, [&](EventId Step) {
      return Life[Step].isAny(Act::Push, Role::Send) &&
             Life[Step].At.Frame == Branch.At.Frame;
    });
    for (EventId Step : Life.G.Spans[Branch.Task].Events)
      if (Life[Step].is(Act::Throw) && Life[Step].Guard == Out.To &&
          !(IsQueue && Life[Step].InTry))
        Throws.push_back(Step);
  }
  return Throws;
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
static bool isMadeLate(const Lifecycle &Life, PlaceId Object,
                       llvm::ArrayRef<EventId> FirstEvents) {
  const Place &Whole = Life.Run.Places[Life.Run.Places.outermost(Object)];
  EventId First = FirstEvents[Whole.Made.Frame];
  return Life.Shutdown.Traced && !Whole.is(Op::Global) && First != None &&
         Life.isShutdownStep(First) && Life.Shutdown.Via.contains(First);
}

std::vector<Closing> findClosings(const Lifecycle &Life) {
  const Execution &Run = Life.Run;
  llvm::DenseMap<PlaceId, EventList> Uses = findUses(Life);
  std::vector<EventId> FirstEvents = findFirstEvents(Life);
  std::vector<Closing> Found;
  for (EventId Id : Life.G.all(Act::Destroy, Role::Close, Act::Write)) {
    const Event &E = Life[Id];
    if (!Life.isShutdownStep(Id) || E.Objects.empty())
      continue;
    Closing End{Closing::Destroyed, Id, E.Objects, {}};
    if (E.is(Act::Write)) {
      End.Kind = Closing::Flagged;
      End.Objects = {Run.Places[E.Objects.front()].Parent};
      if (End.Objects.front() != None)
        End.Uses = throwsAfter(Life, Id);
    } else if (E.is(Role::Close)) {
      models::TypeKind Kind = Life.kindOf(Run.Places.identity(E.Objects));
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
      for (PlaceId Object : End.Objects)
        // One site stands for all that a task makes there, its own too.
        llvm::copy_if(
            Uses.lookup(Object), std::back_inserter(End.Uses),
            [&](EventId Use) {
              const Place &Whole = Run.Places[Run.Places.outermost(Object)];
              return Whole.is(Op::Global) ||
                     Run.Frames[Whole.Made.Frame].Task != Life[Use].Task;
            });
    if (!End.Uses.empty() && !llvm::all_of(End.Objects, [&](PlaceId Object) {
          return isMadeLate(Life, Object, FirstEvents);
        }))
      Found.push_back(std::move(End));
  }
  return Found;
}

bool isPartOf(const Lifecycle &Life, EventId Inner, EventId Outer) {
  Site Whole = Life[Outer].At;
  return Inner != Outer && Life[Outer].is(Act::Destroy) &&
         Life.Run.seenFrom(Whole.Frame, Life[Inner].At).key() == Whole.key();
}

bool isAbandoned(const Lifecycle &Life, TaskId Id, EventId At) {
  TaskId Closer = Life[At].Task;
  return llvm::any_of(Life.Duties[Id].Hosts, [&](HostId Index) {
    const Host &H = Life.Hosts[Index];
    bool Blocks = llvm::any_of(
        H.Ends, [&](EventId End) { return Life[End].is(Role::Serve); });
    bool OnSameLoop = llvm::is_contained(Life.Duties[Closer].Hosts, Index);
    return llvm::any_of(H.Stops, [&](EventId Stop) {
      return Life[Stop].is(Role::Cut) &&
             (Blocks ? OnSameLoop && Life[Stop].Task == Closer
                     : Life.G.after(Stop)[At]);
    });
  });
}

} // namespace shutdown_tidy::lifecycle
