//===- Lifecycle.cpp - Threads, servers and the shutdown path -------------===//

#include "lifecycle/tasks/Lifecycle.h"
#include "lifecycle/timing/Schedule.h"
#include "lifecycle/timing/Unrolling.h"

namespace shutdown_tidy::lifecycle {

using models::Role;
using models::TypeKind;

Lifecycle::Lifecycle(Execution &Solved)
    : Run(Solved), Touched(Solved), G(buildGraph(Solved, Touched)),
      Duties(Solved.Tasks.size()),
      Complete(Solved.Linked.HasMain &&
               llvm::none_of(Solved.Linked.Units,
                             [](const facts::Unit *U) { return U->Broken; })) {
  findHosts();
  linkLaunches();
  G.settle();
  unrollWaits(G, Run, Touched);
  markDeadlines(G);
  findStops();
  assignDuties();
  linkWaits();
  G.index();
  linkFlags();
  G.index();
  traceShutdown(*this);
}

bool Lifecycle::isInBrokenCode(EventId Id) const {
  for (Site At = G[Id].At; At; At = Run.Frames[At.Frame].Caller)
    if (Run.Frames[At.Frame].Fn.In->Broken)
      return true;
  return false;
}

bool Lifecycle::serves() const {
  return llvm::any_of(Hosts, [](const Host &H) { return H.Serves; });
}

bool Lifecycle::isSpawned(TaskId Id) const {
  const models::CallModel *Model = Run.Tasks[Id].Model;
  return Model && Model->Does == Role::Spawn && !G.Spans[Id].Launches.empty();
}

EventList Lifecycle::joinsOf(TaskId Id) const {
  EventList Joins;
  for (Edge Out : G.Next[G.Spans[Id].End])
    if (Out.Kind == Edge::Finish)
      Joins.push_back(Out.To);
  return Joins;
}

bool Lifecycle::concerns(llvm::ArrayRef<PlaceId> Derived,
                         llvm::ArrayRef<PlaceId> Objects) const {
  return overlap(Run.Places.ancestry(Derived), Run.Places.identity(Objects));
}

TypeKind Lifecycle::kindOf(llvm::ArrayRef<PlaceId> Objects) const {
  for (PlaceId Id : Objects) {
    ClassRef Class = Run.Places[Id].Class;
    if (!Class)
      continue;
    if (TypeKind Kind = Run.kindOf(Class->Id); Kind != TypeKind::Other)
      return Kind;
    for (llvm::StringRef Base : Class->Bases)
      if (TypeKind Kind = Run.kindOf(Base); Kind != TypeKind::Other)
        return Kind;
  }
  return TypeKind::Other;
}

bool Lifecycle::isResultOf(const Test &T,
                           std::initializer_list<Role> Roles) const {
  return T.Kind == Test::Result &&
         llvm::any_of(LibraryCall(Run, T.At).entries(), [&](const auto *Entry) {
           return llvm::is_contained(Roles, Entry->Does);
         });
}

bool Lifecycle::isWokenBy(const Test &T, EventId Write) const {
  if (G[Write].isAny(Role::Notify, Role::Close))
    return isResultOf(T, {Role::StopRequested}) && !T.admits(0) &&
           concerns(Run.operand(T.At, 0).places(), G[Write].Objects);
  if (T.Kind != Test::Cell)
    return false;
  const Event &Change = G[Write];
  return llvm::any_of(T.Places, [&](PlaceId Cell) {
    if (!llvm::is_contained(Change.Objects, Cell))
      return false;
    if (Change.is(Act::Write) && Change.Value)
      return T.Is != Anything && T.admits(*Change.Value);
    std::optional<double> First = Touched.initialValue(Cell);
    return First && !T.admits(*First);
  });
}

ValueSet Lifecycle::signalsOf(EventId Call) const {
  return G[Call].Model ? LibraryCall(Run, G[Call].At).signals(*G[Call].Model)
                       : ValueSet();
}

EventList Lifecycle::withLaunches(EventList Starts) const {
  for (size_t I = 0; I < Starts.size(); ++I)
    for (EventId Launch : G.Spans[G[Starts[I]].Task].Launches)
      if (!llvm::is_contained(Starts, Launch))
        Starts.push_back(Launch);
  return Starts;
}

bool Lifecycle::mayHaveBegun(TaskId Id, EventId At) const {
  if (taskKind(Id) == TaskKind::Cleanup && G[At].Task == Execution::MainTask)
    return false;
  EventList Starts;
  for (HostId H : Duties[Id].Hosts)
    Starts.append(Hosts[H].Starts);
  if (Starts.empty())
    Starts = G.Spans[Id].Launches;
  if (Starts.size() == 1 && G[Starts.front()].Task == G[At].Task &&
      G[At].Task == Execution::MainTask &&
      (G[At].Loop == None || G[At].Rank > G[Starts.front()].Rank))
    return G.reaches(Starts, At, Edge::InTask);
  auto [Known, IsNew] = SinceStart.try_emplace(Starts);
  auto &[Chain, Since] = Known->second;
  if (IsNew) {
    // What a request starts may run from the start of its server.
    for (EventId Start : withLaunches(Starts))
      for (HostId H : Duties[G[Start].Task].Hosts)
        Starts.append(Hosts[H].Starts);
    Chain = withLaunches(Starts);
    Since = G.after(Chain, Edge::InTask | Edge::Launch);
  }
  // Only the tasks that lead to its start are ordered with that.
  return Since[At] || llvm::none_of(Chain, [&](EventId Start) {
           return G[Start].Task == G[At].Task;
         });
}

} // namespace shutdown_tidy::lifecycle
