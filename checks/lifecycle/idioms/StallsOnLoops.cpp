//===- StallsOnLoops.cpp - What keeps a server or an event loop running ---===//

#include "lifecycle/idioms/Stalls.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether the event leads to itself again for the same client.
static bool recurs(const Graph &G, EventId Id) {
  llvm::SmallSetVector<EventId, 32> Seen;
  Seen.insert(Id);
  for (size_t Next = 0; Next < Seen.size(); ++Next)
    for (Edge Out : G.Next[Seen[Next]]) {
      const Event &E = G[Out.To];
      if (!(Out.Kind & (Edge::InTask | Edge::Launch)) ||
          E.isAny(Role::Accept, Role::Start) ||
          (E.Loop != None && G.Loops[E.Loop].IsWalk))
        continue;
      if (Out.To == Id)
        return true;
      Seen.insert(Out.To);
    }
  return false;
}

/// Whether the shutdown ends what is pending on \p Objects, or destroys them.
static Answer isEnded(const Wakers &W, llvm::ArrayRef<PlaceId> Objects,
                      std::initializer_list<Role> Roles, TaskId Except = None) {
  PlaceList Own = W.Life.Run.Places.identity(Objects);
  for (EventId Id : W.Index.Calls.find(Own))
    if (const Event &E = W.G[Id];
        E.Task != Except &&
        ((E.is(Act::Destroy) && !(E.Uncertain && Roles.size() == 0)) ||
         llvm::is_contained(Roles, E.Does)) &&
        (W.isAvailable(Id) || (E.is(Role::Release) && !E.Uncertain &&
                               (W.isEarlier(Id) || W.isPerRequest(Id)))))
      return Answer::holds();
  // A call on an object that was lost, or on a cancellation signal, may be for
  // it.
  for (EventId Id : W.G.all(Role::Cancel, Role::Release, Role::StopAccepting))
    if (!W.G[Id].Uncertain && W.isAvailable(Id) &&
        W.Life.hostsAt(W.G[Id].Objects).empty())
      return Answer::unknown({DoubtKind::UnknownObject, W.G[Id].At});
  return Answer::brokenUnless(W.unseenWaker(Own));
}

/// A timer that is set again whatever the program's state is.
static Answer doesTimerEnd(const Wakers &W, EventId Sleep) {
  const Graph &G = W.G;
  const Event &E = G[Sleep];
  // Any test may be the way out, but for that of the timer's own error code.
  auto MayEnd = [&](EventId Id) {
    return G[Id].is(Act::Test) && anyTest(*G[Id].When, [&](const Test &T) {
             return !W.Life.asksArgument(T);
           });
  };
  // A coroutine's loop says by its exits what ends it.
  if (E.Loop != None && !G.Loops[E.Loop].Exits.empty() && !E.InTry &&
      llvm::none_of(G.Loops[E.Loop].Exits, [&](EventId Exit) {
        return W.releaseOf(*G[Exit].When).isPossible();
      }))
    return isEnded(W, E.Objects, {Role::Cancel, Role::SetTimer}, E.Task);
  if (W.Life.anyEvent(E.Task, MayEnd))
    return Answer::holds();
  return isEnded(W, E.Objects, {Role::Cancel, Role::SetTimer}, E.Task);
}

/// A connection that reads again after each reply stays open while its peer
/// does.
static Answer doesConnectionEnd(const Wakers &W, EventId Read) {
  const Lifecycle &Life = W.Life;
  for (EventId Id : W.G.all(Role::Cancel, Role::EndStream, Role::SetTimer)) {
    const Event &E = W.G[Id];
    bool IsTimer =
        llvm::any_of(Life.Run.Places.identity(E.Objects), [&](PlaceId Object) {
          return Life.Run.Places.findField(Object, DelayField) != None;
        });
    // The shutdown closes connections, or each has a timeout of its own. One
    // with a read pending has an owner left, so its destructor does not run.
    if (E.is(Role::SetTimer) ? Life.Duties[E.Task].FromRequest
                             : !IsTimer && !E.Uncertain && W.isAvailable(Id))
      return Answer::holds();
  }
  return isEnded(W, W.G[Read].Objects, {});
}

void judgeServe(const Wakers &W, EventId Serve, std::vector<Stall> &Found) {
  const Lifecycle &Life = W.Life;
  const Graph &G = W.G;
  HostList Hosts = Life.hostsAt(G[Serve].Objects);
  if (Hosts.size() != 1 || !Life.Shutdown.hasCause(W.Join) ||
      Life.signalsOf(Serve).hasNumber(Life.Shutdown.Signal))
    return;
  const Host &H = Life.Hosts[Hosts.front()];
  bool IsLoop = H.Kind == models::TypeKind::EventLoop;
  Stall Unstopped{Stall::ServerNotStopped, Answer::holds(), Serve};
  for (EventId Stop : H.Stops) {
    if (IsLoop && G[Stop].is(Role::StopAccepting))
      continue;
    // The last request to finish may be the one that stops the loop.
    if (W.isAvailable(Stop) || W.isPerRequest(Stop))
      return Found.push_back(Unstopped);
    if (Life.isOnShutdown(Stop))
      Unstopped.Attempt = Stop;
  }
  Doubt Why;
  for (EventId Stop : G.all(Role::StopAccepting, Role::Drain, Role::Cut))
    if (W.isAvailable(Stop) && Life.hostsAt(G[Stop].Objects).empty())
      Why = {DoubtKind::UnknownObject, G[Stop].At};
  auto Add = [&](Stall::KindType Kind, Answer Ends, EventId At) {
    Found.push_back(
        {Kind, Ends | Answer::brokenUnless(Why), At, Unstopped.Attempt});
  };
  if (!IsLoop)
    return Add(Stall::ServerNotStopped,
               Answer::brokenUnless(W.unseenWaker(H.Places)), Serve);

  for (EventId Id :
       G.all(Role::KeepAlive, Role::Accept, Role::Sleep, Role::Read)) {
    const Event &E = G[Id];
    // A connection that one loop accepts may be served on another.
    if (E.Uncertain ||
        (Life.hostsAt(E.Objects) != Hosts &&
         !(E.is(Role::Read) && Life.Duties[E.Task].Hosts == Hosts)))
      continue;
    if (E.is(Role::KeepAlive))
      Add(Stall::WorkGuard, isEnded(W, E.Objects, {Role::Release}), Id);
    else if (E.is(Role::Accept) && E.Model->Calls && E.Model->Once &&
             (E.Loop != None || Life.Duties[E.Task].FromRequest))
      Add(Stall::OpenAcceptor,
          isEnded(W, E.Objects, {Role::StopAccepting, Role::Cancel}), Id);
    else if (E.is(Role::Sleep) && Life.taskKind(E.Task) == TaskKind::Callback &&
             !Life.Duties[E.Task].FromRequest && recurs(G, Id))
      Add(Stall::RepeatingTimer, doesTimerEnd(W, Id), Id);
    else if (E.is(Role::Read) && Life.Duties[E.Task].FromRequest &&
             recurs(G, Id))
      Add(Stall::IdleConnection, doesConnectionEnd(W, Id), Id);
  }
}

} // namespace shutdown_tidy::lifecycle
