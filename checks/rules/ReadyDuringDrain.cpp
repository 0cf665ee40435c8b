//===- ReadyDuringDrain.cpp - shutdown-ready-during-drain -----------------===//

#include "rules/Rule.h"

namespace shutdown_tidy::rules {

/// Whether no handler of the server does work that a drain would be for.
static bool onlyAnswersProbes(const Context &C, HostId Server) {
  for (const auto &[Id, D] : C.Life.Duties.entries())
    if (llvm::is_contained(D.Handles, Server) &&
        C.Life.anyEvent(Id, [&](EventId Step) {
          return C.G[Step].isAny(Role::Sleep, Role::Send, Role::Store,
                                 Role::Spawn, Role::Await, Act::Push,
                                 Act::Write, Act::Adjust, Act::Unseen);
        }))
      return false;
  return true;
}

void checkReadyDuringDrain(Context &C) {
  const Lifecycle &Life = C.Life;
  if (C.Readiness.empty() || !Life.seesWholeShutdown())
    return;
  // To close a port that only the probe uses is to withdraw readiness.
  for (const lifecycle::Readiness &Signal : C.Readiness)
    for (HostId Id : Life.Duties[C.G[Signal.Offer].Task].Handles)
      if (onlyAnswersProbes(C, Id) && !Life.Hosts[Id].Stops.empty() &&
          llvm::any_of(Life.Hosts, [&](const Host &Other) {
            return Other.Serves && &Other != &Life.Hosts[Id] &&
                   !Other.Stops.empty() &&
                   C.G.after(Life.Hosts[Id].Stops.front())[Other.Stops.front()];
          }))
        return;
  EventList Stops;
  for (const Host &Server : Life.Hosts)
    for (EventId Stop : Server.Serves ? Server.Stops : EventList())
      if (Life.isShutdownStep(Stop))
        Stops.push_back(Stop);
  // The drain begins at the stop that no other comes before.
  const auto *First = llvm::find_if(Stops, [&](EventId Stop) {
    EventSet Earlier = C.G.before(Stop);
    return llvm::none_of(
        Stops, [&](EventId Other) { return Other != Stop && Earlier[Other]; });
  });
  if (First == Stops.end())
    return;
  EventSet Earlier = C.G.before(*First);
  if (llvm::any_of(C.G.all(Act::Unseen), [&](EventId Id) {
        return Earlier[Id] && Life.isOnShutdown(Id);
      }))
    return;

  EventId Late = None;
  for (const lifecycle::Readiness &Signal : C.Readiness)
    for (EventId Withdrawal : Signal.Withdrawals) {
      // A preStop hook may call a handler that withdraws it.
      if ((Earlier[Withdrawal] && Life.isOnShutdown(Withdrawal)) ||
          !Life.controls(C.G[Withdrawal].Task))
        return;
      if (Late == None && Life.isOnShutdown(Withdrawal))
        Late = Withdrawal;
    }
  EventId Offer = C.Readiness.front().Offer;
  Report &R = C.report(
      *First, "readiness",
      fmt::format("the drain begins while the service still says that it is "
                  "ready, so traffic keeps coming{}",
                  adviceOf(C.G[Offer], "turn readiness false first")));
  R.traceShutdown(*First).note(Offer, "readiness is offered here");
  if (Late != None)
    R.note(Late, "it turns false only here");
  for (HostId Id : Life.hostsAt(C.G[*First].Objects))
    R.mootIf(Cause::UnreachedStop, Id);
}

} // namespace shutdown_tidy::rules
