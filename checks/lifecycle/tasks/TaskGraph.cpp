//===- TaskGraph.cpp - Threads, servers and the edges between them --------===//

#include "lifecycle/tasks/TaskGraph.h"
#include "lifecycle/graph/Build.h"
#include "lifecycle/graph/LastOwners.h"
#include "lifecycle/timing/Schedule.h"
#include "lifecycle/timing/Unrolling.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

TaskGraph::TaskGraph(const Execution &Run)
    : Run(Run), Touched(Run), G(buildGraph(Run, Touched)),
      Duties(Run.Tasks.size()) {
  // A handler is launched by its server's start, so hosts come before ranks.
  findHosts();
  findCutPools();
  linkLaunches();
  G.settle();
  settleLastOwners(G, Run);
  unrollWaits(G, Run, Touched);
  markDeadlines(G);
  findStops();
  assignDuties();
  linkStops();
  linkSignalLoops();
  linkJoins();
  linkNotices();
  linkDescriptors();
  // A flag wakes nobody who has been joined, so its edges come last.
  G.index();
  linkFlags();
  G.seal();
}

Doubt TaskGraph::brokenCodeAt(EventId Id) const {
  for (Site At = G[Id].At; At; At = Run.Frames[At.Frame].Caller)
    if (const Frame &F = Run.Frames[At.Frame]; F.Fn.In->Broken && F.Fn->Where)
      return {DoubtKind::BrokenCode, {At.Frame, None}};
  return {};
}

bool TaskGraph::isInOneOfSeveral(EventId Id) const {
  for (Site Call = Run.Frames[G[Id].At.Frame].Caller; Call;
       Call = Run.Frames[Call.Frame].Caller)
    if (Run.instruction(Call).Kind == facts::Op::CallValue &&
        Run.targets(Call)->Callees.size() > 1)
      return true;
  return false;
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

bool TaskGraph::precedesLaunch(EventId Join, TaskId Thread) const {
  return llvm::all_of(G.Spans[Thread].Launches, [&](EventId Launch) {
    return G[Launch].Task == G[Join].Task && G[Join].Rank < G[Launch].Rank;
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
  return T.Kind == Test::Cell && llvm::any_of(T.Places, [&](PlaceId Cell) {
           return llvm::is_contained(G[Write].Objects, Cell) &&
                  satisfies(Write, Cell, T);
         });
}

bool TaskGraph::satisfies(EventId Write, PlaceId Cell, const Test &T) const {
  const Event &Change = G[Write];
  if (Change.is(Act::Write) && Change.Value)
    return T.Is != Anything && T.admits(*Change.Value);
  std::optional<double> First = Touched.initialValue(Cell);
  return First && !T.admits(*First);
}

ValueSet TaskGraph::signalsOf(EventId Call) const {
  return G[Call].Model ? LibraryCall(Run, G[Call].At).signals(*G[Call].Model)
                       : ValueSet();
}

EventList TaskGraph::withLaunches(EventList Starts) const {
  llvm::SmallDenseSet<EventId> Known(Starts.begin(), Starts.end());
  llvm::SmallDenseSet<TaskId> Seen;
  for (size_t I = 0; I < Starts.size(); ++I)
    if (TaskId Id = G[Starts[I]].Task; Seen.insert(Id).second)
      for (EventId Launch : G.Spans[Id].Launches)
        if (Known.insert(Launch).second)
          Starts.push_back(Launch);
  return Starts;
}

const TaskGraph::Beginnings &TaskGraph::beginningsOf(TaskId Id) const {
  auto [Known, IsNew] = ByTask.try_emplace(Id);
  Beginnings &Found = Known->second;
  if (!IsNew)
    return Found;
  for (HostId H : Duties[Id].Hosts)
    Found.Own.append(Hosts[H].Starts);
  if (Found.Own.empty())
    Found.Own = G.Spans[Id].Launches;
  // What a request starts may run from the start of its server.
  Found.All = Found.Own;
  llvm::SmallDenseSet<HostId> Seen;
  for (EventId Start : withLaunches(Found.Own))
    for (HostId H : Duties[G[Start].Task].Hosts)
      if (Seen.insert(H).second)
        Found.All.append(Hosts[H].Starts);
  Found.All = withLaunches(Found.All);
  for (EventId Start : Found.All) {
    Found.Starters.insert(G[Start].Task);
    if (G[Start].Task == Execution::MainTask)
      Found.InMain.push_back(Start);
  }
  return Found;
}

bool TaskGraph::mayHaveBegun(TaskId Id, EventId At) const {
  if (taskKind(Id) == TaskKind::Cleanup && G[At].Task == Execution::MainTask)
    return false;
  const Beginnings &Starts = beginningsOf(Id);
  TaskId Here = G[At].Task;
  if (Here == Execution::MainTask)
    return Starts.InMain.empty() ||
           G.reaches(Starts.InMain, At, Edge::InTask | Edge::Launch);
  // Only the tasks that lead to its start are ordered with that. A callback
  // that is set again may have started it on an earlier run.
  return !Starts.Starters.contains(Here) ||
         (taskKind(Here) == TaskKind::Callback &&
          G.Spans[Here].Launches.size() > 1 &&
          !Run.Tasks[Here].startsBy(Role::HandleSignal)) ||
         (!Starts.Own.empty() && G.plainlyReaches(Starts.Own.front(), At)) ||
         G.reaches(Starts.All, At, Edge::InTask | Edge::Launch);
}

} // namespace shutdown_tidy::lifecycle
