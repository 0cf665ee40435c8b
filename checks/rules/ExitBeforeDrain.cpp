//===- ExitBeforeDrain.cpp - shutdown-exit-before-drain -------------------===//

#include "lifecycle/idioms/Connections.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

/// The stop that \p Exit does not wait for, or `None` if none was asked for.
static EventId stopBefore(const Context &C, const Host &Server, EventId Exit) {
  const auto *Found = llvm::find_if(Server.Stops, [&](EventId Stop) {
    return C.Life.isOnShutdown(Stop) && !C.G[Stop].Uncertain &&
           (C.G.precedes(Stop, Exit) || C.G[Stop].Task != C.G[Exit].Task);
  });
  return Found == Server.Stops.end() ? None : *Found;
}

/// A drain that runs on a thread is of use only if that thread is waited for.
static Answer isDrainAwaited(const Context &C, const Host &Server, EventId Stop,
                             EventId Exit) {
  EventList Certain;
  llvm::copy_if(Server.Ends, std::back_inserter(Certain),
                [&](EventId End) { return !C.G[End].Uncertain; });
  if (Stop == None || !C.G[Stop].is(Role::Drain) ||
      !C.Life.isSpawned(C.G[Stop].Task) || C.G[Stop].Task == C.G[Exit].Task ||
      C.G.reaches(Certain, Exit, Edge::All))
    return Answer::holds();
  return C.Order.finishedByExit(C.G[Stop].Task, Exit);
}

static void checkServer(Context &C, HostId Id, EventId Exit, bool &Reported) {
  const Lifecycle &Life = C.Life;
  const Host &Server = Life.Hosts[Id];
  bool InHandler = Life.taskKind(C.G[Exit].Task) == TaskKind::SignalHandler;
  EventId Stop = stopBefore(C, Server, Exit);
  // What a cut loses is for hard-close to report.
  if (llvm::any_of(Server.Stops, [&](EventId Other) {
        return C.G[Other].is(Role::Cut) && Life.isOnShutdown(Other) &&
               (C.G.precedes(Other, Exit) ||
                (!InHandler &&
                 C.G[Other].Task == lifecycle::Execution::CleanupTask));
      }))
    return;
  bool IsOwnLoop = Server.AcceptsOnly && !InHandler;
  if (!IsOwnLoop && C.G[Exit].Task == lifecycle::Execution::MainTask &&
      !C.G.reaches(Server.Starts, Exit, Edge::All) &&
      !Life.isSpawned(C.G[Server.Starts.front()].Task))
    return;
  Answer Drained = IsOwnLoop ? areConnectionsServed(Life, C.Order, Server, Exit)
                             : C.Order.drainedBefore(Id, Exit, Need::Exit) &
                                   isDrainAwaited(C, Server, Stop, Exit);
  if (!C.isBroken(Drained, Exit, "the requests are done before the exit"))
    return;

  std::string Call = nameOfCall(Life, Exit);
  std::string Advice =
      InHandler ? "; only set a flag here, and let 'main' stop the server"
      : C.G[Exit].Task != lifecycle::Execution::MainTask
          ? "; stop the server here, and let 'main' return once it has drained"
      : Stop == None
          ? adviceOf(C.G[Server.Starts.front()], "drain the server first")
      : C.G[Stop].is(Role::Drain) && C.G[Stop].Model->Blocks
          ? "; join the thread that drains the server"
          : adviceOf(C.G[Stop], "wait for them first");
  Report &R =
      C.report(Exit, Call,
               fmt::format("{} while requests are still in flight{}",
                           C.G[Exit].At.Reg == None
                               ? "'main' returns"
                               : fmt::format("'{}' ends the process", Call),
                           Advice));
  R.traceShutdown(Exit);
  // With no wait anywhere, the place to add one is after the stop.
  if (Stop != None && !InHandler && Server.Ends.empty() &&
      !enclosingDestruction(Life, Stop)) {
    R.Result.Where = locate(Life, Stop);
    R.Result.Notes.clear();
    R.traceShutdown(Stop).note(Exit, "the process ends here");
  } else if (Stop != None && !InHandler)
    R.note(Stop, "the server is told to stop here, but nothing waits for it");
  R.note(Server.Starts.front(), "the server runs from here");
  if (!InHandler)
    R.because(Cause::UnwaitedHost, Id);
  for (EventId Start : Server.Starts)
    R.because(Cause::StuckTask, C.G[Start].Task);
  Reported = true;
}

void checkExitBeforeDrain(Context &C) {
  if (!C.Life.seesWholeShutdown())
    return;
  // One missing wait is one finding, however many returns follow it.
  std::vector<bool> Done(C.Life.Hosts.size());
  for (EventId Exit : C.exits()) {
    bool Reported = C.isWatchdog(Exit);
    for (const auto &[Id, Server] : C.Life.Hosts.entries())
      if (Server.Serves && !Done[Id] && !Reported) {
        checkServer(C, Id, Exit, Reported);
        Done[Id] = Reported;
      }
  }
}

} // namespace shutdown_tidy::rules
