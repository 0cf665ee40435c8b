//===- HardClose.cpp - shutdown-hard-close --------------------------------===//

#include "rules/Fixes.h"

namespace shutdown_tidy::rules {

/// Whether the server was already cut, so that \p Cut loses nothing more.
static bool followsCut(const Context &C, const Host &Server, EventId Cut) {
  EventList Others;
  llvm::copy_if(Server.Stops, std::back_inserter(Others), [&](EventId Stop) {
    return Stop != Cut && C.Life.isOnShutdown(Stop) && !C.G[Stop].Superseded &&
           C.G[Stop].isAny(Role::Cut, Role::Drain);
  });
  const auto *Later = llvm::partition(
      Others, [&](EventId Stop) { return C.G[Stop].Rank < C.G[Cut].Rank; });
  llvm::ArrayRef<EventId> Earlier(Others.begin(), Later);
  return llvm::any_of(Earlier,
                      [&](EventId Stop) { return C.G.dominates(Stop, Cut); }) ||
         llvm::any_of(
             Earlier,
             [&](EventId Stop) { return C.G.reaches(Stop, Cut, Edge::All); }) ||
         llvm::any_of(
             llvm::drop_begin(Others, Earlier.size()), [&](EventId Stop) {
               return !C.G.plainlyReaches(Cut, Stop) &&
                      C.G.precedes(Stop, Cut) && !C.G.precedes(Cut, Stop);
             });
}

/// Whether an event loop runs again after \p Cut, and so loses nothing by it.
static bool resumes(const Context &C, const Host &Server, EventId Cut) {
  EventList Late;
  llvm::copy_if(Server.Starts, std::back_inserter(Late),
                [&](EventId Start) { return C.Life.isOnShutdown(Start); });
  return C.Life.Shutdown.Traced &&
         C.G.precedes(Cut, Late, Edge::Flow | Edge::Wake | Edge::Finish);
}

/// A framework that takes the signal itself, and then cuts.
static void checkOwnHandlers(Context &C) {
  for (lifecycle::Trigger T : C.Life.Shutdown.Triggers)
    if (const Event &E = C.G[T.Call];
        E.is(Role::Serve) && E.Model->CutsOnSignal &&
        C.Life.Shutdown.Cause == lifecycle::ShutdownPath::StopSignal) {
      std::string Call = nameOfCall(C.Life, T.Call);
      C.report(T.Call, Call,
               fmt::format("'{}' takes the stop signal itself, and then cuts "
                           "the requests in flight{}",
                           Call, adviceOf(E, "handle the signal yourself")))
          .traceTask(T.Call);
    }
}

void checkHardClose(Context &C) {
  checkOwnHandlers(C);

  const Lifecycle &Life = C.Life;
  // A library's caller may wait first, but not within a handler of its own.
  if (!Life.seesWholeShutdown() &&
      !(Life.Shutdown.Traced && !Life.Run.Linked.HasMain))
    return;
  for (const auto &[Id, Server] : Life.Hosts.entries())
    for (EventId Cut : Server.Serves ? Server.Stops : EventList()) {
      const Event &E = C.G[Cut];
      if (!E.is(Role::Cut) || E.Superseded || !Life.isOnShutdown(Cut) ||
          !Life.controls(E.Task) || Life.handsOnConnections(Id) ||
          resumes(C, Server, Cut))
        continue;
      Answer Drained = C.Order.drainedBefore(Id, Cut, Need::Cut);
      if (!Drained.isHeld() && followsCut(C, Server, Cut))
        continue;
      if (E.Uncertain)
        Drained |= Answer::unknown(E.Why);
      if (!C.isBroken(Drained, Cut,
                      "the requests are done before they are cut"))
        continue;
      std::string Call = nameOfCall(Life, Cut);
      Report &R = C.report(
          Cut, Call,
          fmt::format("'{}' cuts the requests in flight, and nothing has "
                      "waited for them{}",
                      Call, adviceOf(E, "wait for them first")));
      R.traceShutdown(Cut)
          .note(Server.Starts.front(), "the server runs from here")
          .mootIf(Cause::UnreachedStop, Id);
      replaceArguments(R, Life, Cut);
    }
}

} // namespace shutdown_tidy::rules
