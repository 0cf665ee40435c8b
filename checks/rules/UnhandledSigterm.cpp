//===- UnhandledSigterm.cpp - shutdown-unhandled-sigterm ------------------===//

#include "lifecycle/order/Reachability.h"
#include "rules/Fixes.h"

namespace shutdown_tidy::rules {

using lifecycle::ShutdownPath;

/// Whether the main thread can get stuck while the server runs on.
static bool runsOn(const Context &C, const Host &Server,
                   const lifecycle::Reachability &Reach) {
  EventList Starts = C.Life.withLaunches(Server.Starts);
  llvm::erase_if(Starts, [&](EventId Id) { return !Reach.Live[Id]; });
  EventSet Running =
      C.G.after(Starts, Edge::InTask | Edge::Launch, [&](EventId Id) {
        return !Reach.Live[Id] && !llvm::is_contained(Reach.Stalls, Id);
      });
  bool Ends = llvm::any_of(C.G.Order, [&](EventId Id) {
    const Event &E = C.G[Id];
    if (!Reach.Live[Id] || E.Uncertain || C.Life.Duties[E.Task].FromRequest)
      return false;
    // What `main` and its cleanup do beside its stall is an error path.
    bool Counts = C.Life.Shutdown.Cause == ShutdownPath::StopSignal
                      ? C.Life.isOnShutdown(Id)
                      : Running[Id] &&
                            E.Task != lifecycle::Execution::MainTask &&
                            C.Life.taskKind(E.Task) != TaskKind::Cleanup;
    return Counts && (llvm::is_contained(Server.Stops, Id) ||
                      (E.isExit() && E.Value.value_or(0) == 0) ||
                      (Server.AcceptsOnly && E.Leaves &&
                       E.Loop == C.G[Server.Starts.front()].Loop));
  });
  return !Ends && llvm::any_of(Server.Starts, [&](EventId Id) {
    return Reach.Live[Id];
  }) && llvm::any_of(Reach.Stalls, [&](EventId Id) { return Running[Id]; });
}

/// What the signal's handlers do that we cannot follow, if anything.
static lifecycle::Doubt findLostTrack(const Context &C, const EventSet &Live) {
  for (EventId Id : C.G.Order)
    if (const Event &E = C.G[Id];
        Live[Id] && C.Life.isShutdownStep(Id) &&
        (E.mayWakeUnseen() ||
         (E.isStop() && C.Life.hostsAt(E.Objects).empty())))
      return E.is(Act::Unseen)
                 ? E.Why
                 : lifecycle::Doubt{DoubtKind::UntracedSignal, E.At};
  return {};
}

static void reportUnreached(Context &C, HostId Id) {
  std::string Signal = lifecycle::nameOfSignal(C.Life.Shutdown.Signal);
  const Host &Server = C.Life.Hosts[Id];
  const auto *Serve = llvm::find_if(
      Server.Ends, [&](EventId End) { return C.G[End].is(Role::Serve); });
  EventId Start = Serve == Server.Ends.end() ? Server.Starts.front() : *Serve;
  Report &R = C.report(
      Start, "SIGTERM",
      fmt::format("{} is caught, but nothing that it does {}, so the "
                  "process serves until it is killed{}",
                  Signal,
                  Serve == Server.Ends.end()
                      ? "stops this server"
                      : fmt::format("ends '{}'", nameOfCall(C.Life, Start)),
                  adviceOf(C.G[Start], "stop the server")));
  R.note(C.Life.Shutdown.Triggers.front().Begins, Signal + " arrives here");
  if (!Server.Stops.empty())
    R.note(Server.Stops.front(), "this stop is not reached");
  R.because(Cause::UnreachedStop, Id);
}

static void reportUncaught(Context &C, HostId Id) {
  const ShutdownPath &Path = C.Life.Shutdown;
  EventId Start = C.Life.Hosts[Id].Starts.front();
  std::string Signal = lifecycle::nameOfSignal(Path.Signal);
  if (Path.Cause != ShutdownPath::Sigint) {
    C.report(
         Start, "SIGTERM",
         fmt::format("this program serves, but {0} leads to no shutdown, so "
                     "every deploy loses the requests in flight; handle {0}, "
                     "then{1}",
                     Signal, adviceOf(C.G[Start], "stop the server").substr(1)))
        .traceTask(Start)
        .because(Cause::NoShutdown, 0);
    return;
  }
  EventId At = namingSigint(C.Life, Path.Triggers.front().Call);
  Report &R = C.report(
      At, "SIGTERM",
      fmt::format("SIGINT leads to a shutdown, but {0}, which a deploy sends, "
                  "does not; handle {0} in the same way",
                  Signal));
  R.traceTask(At)
      .note(Start, "the server runs from here")
      .because(Cause::NoShutdown, 0);
  if (Path.Signal == lifecycle::SigTerm)
    R.Result.Fix = editsToAddSigterm(C.Life, At);
}

void checkUnhandledSigterm(Context &C) {
  const Lifecycle &Life = C.Life;
  const ShutdownPath &Path = Life.Shutdown;
  if (!Life.hasMain() || !Life.serves())
    return;
  bool Caught = Path.Cause == ShutdownPath::StopSignal;
  lifecycle::Reachability Reach =
      findLive(Life, Caught ? llvm::ArrayRef(Path.Triggers)
                            : llvm::ArrayRef<lifecycle::Trigger>());
  // A handler that exits ends the serving, if not in the right way.
  if (Caught && (!Path.Traced || llvm::any_of(C.exits(), [&](EventId Exit) {
        return Reach.Live[Exit];
      })))
    return;
  for (const auto &[Id, Server] : Life.Hosts.entries()) {
    if (!Server.Serves)
      continue;
    // A server that may also end by itself, say when an accept fails, shows by
    // its handler for SIGINT that it is meant to be stopped.
    bool AwaitsSigint = Path.Cause == ShutdownPath::Sigint &&
                        Life.taskKind(C.G[Path.Triggers.front().Begins].Task) ==
                            TaskKind::SignalHandler;
    Answer Stopped = Answer::of(!AwaitsSigint && !runsOn(C, Server, Reach));
    if (Stopped.isBroken())
      Stopped = Answer::brokenUnless(Path.MayBeHandled) |
                Answer::brokenUnless(findUnseenHandler(Life, Reach)) |
                Answer::brokenUnless(Caught ? findLostTrack(C, Reach.Live)
                                            : lifecycle::Doubt());
    if (C.isBroken(Stopped, Server.Starts.front(),
                   "the stop signal leads to a shutdown"))
      return (Caught ? reportUnreached : reportUncaught)(C, Id);
  }
}

} // namespace shutdown_tidy::rules
