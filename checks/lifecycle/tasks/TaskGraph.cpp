//===- TaskGraph.cpp - Threads, servers and the edges between them --------===//

#include "lifecycle/tasks/TaskGraph.h"
#include "lifecycle/graph/Build.h"
#include "lifecycle/timing/Schedule.h"
#include "lifecycle/timing/Unrolling.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

TaskGraph::TaskGraph(const Execution &Run)
    : Run(Run), Touched(Run), G(buildGraph(Run, Touched)),
      Duties(Run.Tasks.size()) {
  // A handler is launched by its server's start, so hosts come before ranks.
  findHosts();
  linkLaunches();
  G.settle();
  unrollWaits(G, Run, Touched);
  markDeadlines(G);
  findStops();
  assignDuties();
  linkStops();
  linkJoins();
  linkNotices();
  linkDescriptors();
  // A flag wakes nobody who has been joined, so its edges come last.
  G.index();
  linkFlags();
  G.index();
}

Doubt TaskGraph::brokenCodeAt(EventId Id) const {
  for (Site At = G[Id].At; At; At = Run.Frames[At.Frame].Caller)
    if (const Frame &F = Run.Frames[At.Frame]; F.Fn.In->Broken && F.Fn->Where)
      return {DoubtKind::BrokenCode, {At.Frame, None}};
  return {};
}

bool TaskGraph::serves() const {
  return llvm::any_of(Hosts, [](const Host &H) { return H.Serves; });
}

bool TaskGraph::isSpawned(TaskId Id) const {
  const models::CallModel *Model = Run.Tasks[Id].Model;
  return Model && Model->Does == Role::Spawn && !G.Spans[Id].Launches.empty();
}

bool TaskGraph::isReplicated(TaskId Id) const {
  return llvm::any_of(G.Spans[Id].Launches, [&](EventId Launch) {
    LoopId Around = G[Launch].Loop;
    return Around != None && G.Loops[Around].Trips.value_or(2) > 1;
  });
}

EventList TaskGraph::joinsOf(TaskId Id) const {
  EventList Joins;
  for (Edge Out : G.Next[G.Spans[Id].End])
    if (Out.Kind == Edge::Finish)
      Joins.push_back(Out.To);
  return Joins;
}

bool TaskGraph::concerns(llvm::ArrayRef<PlaceId> Derived,
                         llvm::ArrayRef<PlaceId> Objects) const {
  return overlap(Run.Places.ancestry(Derived), Run.Places.identity(Objects));
}

bool TaskGraph::isResultOf(const Test &T,
                           std::initializer_list<Role> Roles) const {
  return T.Kind == Test::Result &&
         llvm::any_of(LibraryCall(Run, T.At).entries(), [&](const auto *Entry) {
           return llvm::is_contained(Roles, Entry->Does);
         });
}

PlaceList TaskGraph::receiverOf(const Test &T) const {
  return T.Kind == Test::Result && !Run.instruction(T.At).Operands.empty()
             ? Run.operand(T.At, 0).places()
             : PlaceList();
}

bool TaskGraph::asksArgument(const Test &T) const {
  if (T.Kind != Test::Result || Run.instruction(T.At).Operands.empty())
    return false;
  PlaceList Asked = receiverOf(T);
  Site Receiver{T.At.Frame, Run.instruction(T.At).Operands.front()};
  return Asked.empty() ? Run.instruction(Receiver).Kind == facts::Op::Parameter
                       : !Run.Places[Run.Places.identity(Asked).back()].Maker;
}

llvm::ArrayRef<TaskId> TaskGraph::launchedAt(EventId Id) const {
  const Targets *Called = Run.targets(G[Id].At);
  return Called ? llvm::ArrayRef(Called->Launched) : llvm::ArrayRef<TaskId>();
}

bool TaskGraph::isWokenBy(const Test &T, EventId Write) const {
  if (G[Write].isAny(Role::Notify, Role::Close))
    return T.Kind == Test::Token && !T.admits(0) &&
           concerns(T.Places, G[Write].Objects);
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

ValueSet TaskGraph::signalsOf(EventId Call) const {
  return G[Call].Model ? LibraryCall(Run, G[Call].At).signals(*G[Call].Model)
                       : ValueSet();
}

EventList TaskGraph::withLaunches(EventList Starts) const {
  for (size_t I = 0; I < Starts.size(); ++I)
    for (EventId Launch : G.Spans[G[Starts[I]].Task].Launches)
      if (!llvm::is_contained(Starts, Launch))
        Starts.push_back(Launch);
  return Starts;
}

bool TaskGraph::mayHaveBegun(TaskId Id, EventId At) const {
  if (taskKind(Id) == TaskKind::Cleanup && G[At].Task == Execution::MainTask)
    return false;
  EventList Starts;
  for (HostId H : Duties[Id].Hosts)
    Starts.append(Hosts[H].Starts);
  if (Starts.empty())
    Starts = G.Spans[Id].Launches;
  if (llvm::any_of(Starts,
                   [&](EventId Start) { return G.plainlyReaches(Start, At); }))
    return true;
  // What a request starts may run from the start of its server.
  for (EventId Start : withLaunches(Starts))
    for (HostId H : Duties[G[Start].Task].Hosts)
      Starts.append(Hosts[H].Starts);
  EventList Chain = withLaunches(Starts);
  // Only the tasks that lead to its start are ordered with that.
  return llvm::none_of(
             Chain,
             [&](EventId Start) { return G[Start].Task == G[At].Task; }) ||
         G.reaches(Chain, At, Edge::InTask | Edge::Launch);
}

} // namespace shutdown_tidy::lifecycle
