//===- Hosts.cpp - Which server, loop or executor runs each task ----------===//

#include "lifecycle/tasks/TaskGraph.h"

namespace shutdown_tidy::lifecycle {

using llvm::ArrayRef;
using models::Role;
using models::TypeKind;

static PlaceList operandsOf(const Execution &Run, Site At) {
  PlaceList Places = Run.Frames[At.Frame].Values[At.Reg].places();
  for (size_t I = 0; I < Run.instruction(At).Operands.size(); ++I)
    Places.append(Run.operand(At, I).places());
  return Places;
}

/// The event loops that \p Objects belong to, or else the pools of threads.
PlaceList TaskGraph::loopsOf(ArrayRef<PlaceId> Objects) const {
  PlaceList Loops;
  for (TypeKind Kind : {TypeKind::EventLoop, TypeKind::Executor})
    if (Loops.empty())
      llvm::copy_if(Run.Places.ancestry(Objects), std::back_inserter(Loops),
                    [&](PlaceId Id) { return Run.kindOf(Id) == Kind; });
  return Loops;
}

HostList TaskGraph::hostsAt(ArrayRef<PlaceId> Objects) const {
  PlaceList Ancestry = Run.Places.ancestry(Objects);
  PlaceList Identity = Run.Places.identity(Objects);
  HostList Own;
  HostList Related;
  for (const auto &[Id, H] : Hosts.entries())
    if (overlap(H.Places, Identity))
      Own.push_back(Id);
    else if (overlap(H.Places, Ancestry) || overlap(H.Ancestry, Identity))
      Related.push_back(Id);
  return Own.empty() ? Related : Own;
}

bool TaskGraph::handsOnConnections(HostId Id) const {
  bool Elsewhere = false;
  for (const auto &[Task, D] : Duties.entries()) {
    const models::CallModel *Model = Run.Tasks[Task].Model;
    if (D.Handles.empty() || (Model && Model->Does == Role::Accept))
      continue;
    if (llvm::is_contained(D.Handles, Id))
      return false;
    Elsewhere = true;
  }
  return Elsewhere && Hosts[Id].Kind == TypeKind::EventLoop;
}

HostId TaskGraph::addHost(ArrayRef<PlaceId> Objects) {
  PlaceList Places = Run.Places.identity(Objects);
  HostId Id = None;
  for (const auto &[Known, H] : Hosts.entries())
    if (Id == None &&
        (overlap(H.Places, Places) || (H.Places.empty() && Places.empty())))
      Id = Known;
  if (Id == None)
    Id = Hosts.add();
  Host &H = Hosts[Id];
  H.Places.append(Places);
  H.Places = Run.Places.identity(H.Places);
  H.Ancestry = Run.Places.ancestry(H.Places);
  H.Kind = Run.kindOf(H.Places);
  return Id;
}

void TaskGraph::findHosts() {
  std::vector<EventId> Accepts;
  for (EventId Id : G.Events.ids()) {
    const Event &E = G[Id];
    if (E.is(Role::Accept))
      Accepts.push_back(Id);
    if (E.is(Role::Send) && E.Model->Calls)
      for (PlaceId Pool : Run.Places.ancestry(E.Objects))
        if (Run.kindOf(Pool) == TypeKind::Executor)
          addHost(Pool);
    if (!E.is(Role::Start) || E.Objects.empty())
      continue;
    bool IsLoop = Run.kindOf(E.Objects) == TypeKind::EventLoop;
    Host &H = Hosts[addHost(IsLoop ? loopsOf(E.Objects) : E.Objects)];
    H.Starts.push_back(Id);
    H.Serves |= !IsLoop;
  }
  for (EventId Id : Accepts) {
    PlaceList Loops = loopsOf(operandsOf(Run, G[Id].At));
    bool Runs = false;
    for (Host &H : Hosts)
      if (!H.AcceptsOnly && overlap(H.Places, Loops)) {
        Runs = H.Serves = true;
        // An executor has no start of its own.
        if (H.Starts.empty())
          H.Starts.push_back(Id);
      }
    if (Runs)
      continue;
    Host &H = Hosts[addHost(Loops.empty() ? G[Id].Objects : Loops)];
    H.Serves = true;
    H.AcceptsOnly = !G[Id].Model->Calls;
    H.Starts.push_back(Id);
  }
}

/// To drop the jobs of a pool that accepts connections is to cut its requests.
void TaskGraph::findCutPools() {
  for (Event &E : G.Events)
    if (E.is(Role::Discard) && !Run.isImplicitDestruction(E.At) &&
        llvm::any_of(Hosts, [&](const Host &H) {
          return H.Serves && overlap(H.Places, E.Objects);
        }))
      E.Does = Role::Cut;
}

static bool isHandler(TaskKind Kind) {
  return Kind == TaskKind::Request || Kind == TaskKind::Middleware ||
         Kind == TaskKind::Stream;
}

HostList TaskGraph::findHostsOf(TaskId Id) const {
  const Task &T = Run.Tasks[Id];
  if (!isHandler(T.Kind) && T.Kind != TaskKind::Callback)
    return {};
  HostList Found = hostsAt(T.Owners);
  if (Found.empty() && !T.Override)
    Found = hostsAt(operandsOf(Run, T.Launches.front()));
  // A client's handlers are not those of a server of the same library.
  if (Found.size() == 1 && T.Model && !Hosts[Found.front()].Starts.empty() &&
      overlap(Hosts[Found.front()].Places, T.Owners))
    return Found;
  if (isHandler(T.Kind))
    llvm::erase_if(Found, [&](HostId H) { return !Hosts[H].Serves; });
  if (Found.empty() && (!isHandler(T.Kind) || isHandler(taskKind(T.Parent))))
    return Duties[T.Parent].Hosts;
  if (!Found.empty())
    return Found;
  llvm::StringRef Library = T.Model ? T.Model->Library : T.Override->Library;
  for (const auto &[Index, H] : Hosts.entries())
    if (H.Serves && G[H.Starts.front()].Model->Library == Library)
      Found.push_back(Index);
  return Found;
}

/// A handler runs once its server has started, not when it is registered.
void TaskGraph::linkLaunches() {
  for (TaskId Id : llvm::drop_begin(G.Spans.ids(), 2)) {
    Span &S = G.Spans[Id];
    Duties[Id].Hosts = findHostsOf(Id);
    if (S.Entry == None || taskKind(Id) == TaskKind::Cleanup)
      continue;
    EventList From;
    if (isHandler(taskKind(Id)) &&
        (S.Launches.empty() || !isHandler(taskKind(Run.Tasks[Id].Parent))))
      for (HostId H : Duties[Id].Hosts)
        From.append(Hosts[H].Starts);
    if (From.empty())
      From = S.Launches;
    if (From.empty())
      From = {G.Spans[Execution::MainTask].Entry};
    for (EventId Launch : From)
      G.link(Launch, S.Entry, Edge::Launch);
  }
}

void TaskGraph::findStops() {
  for (Host &H : Hosts) {
    llvm::erase_if(H.Starts, [&](EventId Id) { return G[Id].Rank == None; });
    H.Serves &= !H.Starts.empty();
    // A start may give the future of the thread that serves.
    for (EventId Start : H.Starts)
      for (EventId Join :
           G[Start].Model->Value ? G.all(Role::Join) : std::vector<EventId>())
        if (overlap(Run.Places.identity(G[Join].Objects),
                    LibraryCall(Run, G[Start].At)
                        .values(G[Start].Model->Value)
                        .places()))
          H.Ends.push_back(Join);
  }
  for (EventId Id : G.all(Role::StopAccepting, Role::Drain, Role::Cut,
                          Role::Serve, Role::Wait)) {
    const Event &E = G[Id];
    HostList Concerned = hostsAt(E.Objects);
    bool Anywhere = llvm::all_of(E.Objects, [&](PlaceId Object) {
      return Run.Places[Object].Singleton;
    });
    for (const auto &[Index, H] : Hosts.entries()) {
      bool Named = llvm::is_contained(Concerned, Index) ||
                   (E.is(Role::Wait) && concerns(H.Places, E.Objects));
      // An object that we cannot tell may be any of the library's.
      bool Related = !H.Starts.empty() &&
                     G[H.Starts.front()].Model->Library == E.Model->Library;
      if (E.isStop() && Named)
        H.Stops.push_back(Id);
      if (E.isAny(Role::Drain, Role::Cut) && Related && Concerned.empty() &&
          Run.kindOf(E.Objects) != TypeKind::EventLoop)
        H.PossibleStops.push_back(Id);
      if ((Named || (Related && Anywhere)) &&
          (E.isAny(Role::Serve, Role::Wait) ||
           (E.is(Role::Drain) && E.Model->Blocks)))
        H.Ends.push_back(Id);
    }
  }
}

void TaskGraph::assignDuties() {
  std::vector<EventId> Accepts = G.all(Role::Accept);
  // Whether a task is started for a connection that was just accepted.
  auto FollowsAccept = [&](EventId Launch) {
    return llvm::any_of(Accepts, [&](EventId Id) {
      return Id == Launch ||
             (G[Id].Loop != None && G[Id].Rank < G[Launch].Rank &&
              G.isInLoop(Launch, G[Id].Loop));
    });
  };
  for (TaskId Id : llvm::drop_begin(Duties.ids(), 2)) {
    Duty &D = Duties[Id];
    const Task &T = Run.Tasks[Id];
    const Duty &Parent = Duties[T.Parent];
    if (T.Model && T.Model->Does == Role::HandleSignal)
      continue;
    D.FromRequest = isHandler(T.Kind) || Parent.FromRequest ||
                    llvm::any_of(G.Spans[Id].Launches, FollowsAccept);
    if (isHandler(T.Kind) || (T.Kind == TaskKind::Callback && D.FromRequest))
      llvm::copy_if(D.Hosts, std::back_inserter(D.Handles),
                    [&](HostId H) { return Hosts[H].Serves; });
    else if (T.Kind == TaskKind::Thread && !isSpawned(Id))
      D.Handles = Parent.Handles;
  }
}

} // namespace shutdown_tidy::lifecycle
