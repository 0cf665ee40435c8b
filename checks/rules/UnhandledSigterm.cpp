//===- UnhandledSigterm.cpp - shutdown-unhandled-sigterm ------------------===//

#include "lifecycle/order/Liveness.h"
#include "rules/Fixes.h"

namespace shutdown_tidy::rules {

using lifecycle::ShutdownPath;

/// Whether the main thread can get stuck while the server runs on.
static bool runsOn(const Context &C, const Host &Server,
                   const lifecycle::Liveness &Reach) {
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
    bool Counts = C.Life.Shutdown.Cause == ShutdownPath::Sigterm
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

/// Whether the signal's handlers do anything that we cannot follow.
static bool losesTrack(const Context &C, const EventSet &Live) {
  return llvm::any_of(C.G.Order, [&](EventId Id) {
    const Event &E = C.G[Id];
    return Live[Id] && C.Life.isShutdownStep(Id) &&
           (E.isExit() || E.isAny(Act::Opaque, Act::Unseen) ||
            (E.isStop() && C.Life.hostsAt(E.Objects).empty()));
  });
}

static void reportUnreached(Context &C, HostId Id) {
  const Host &Server = C.Life.Hosts[Id];
  const auto *Serve = llvm::find_if(
      Server.Ends, [&](EventId End) { return C.G[End].is(Role::Serve); });
  EventId Start = Serve == Server.Ends.end() ? Server.Starts.front() : *Serve;
  Report &R = C.report(
      Start, "SIGTERM",
      fmt::format("SIGTERM is caught, but nothing that it does {}, so the "
                  "process serves until it is killed{}",
                  Serve == Server.Ends.end()
                      ? "stops this server"
                      : fmt::format("ends '{}'", nameOfCall(C.Life, Start)),
                  adviceOf(C.G[Start], "stop the server")));
  R.note(C.Life.Shutdown.Triggers.front().Begins, "SIGTERM arrives here");
  if (!Server.Stops.empty())
    R.note(Server.Stops.front(), "this stop is not reached");
  R.because(Cause::UnreachedStop, Id);
}

static void reportUncaught(Context &C, HostId Id) {
  const ShutdownPath &Path = C.Life.Shutdown;
  EventId Start = C.Life.Hosts[Id].Starts.front();
  if (Path.Cause != ShutdownPath::Sigint) {
    C.report(Start, "SIGTERM",
             "this program serves, but SIGTERM leads to no shutdown, so every "
             "deploy loses the requests in flight; handle SIGTERM, then" +
                 adviceOf(C.G[Start], "stop the server").substr(1));
    return;
  }
  EventId At = namingSigint(C.Life, Path.Triggers.front().Call);
  Report &R =
      C.report(At, "SIGTERM",
               "SIGINT leads to a shutdown, but SIGTERM, which a deploy "
               "sends, does not; handle SIGTERM in the same way");
  R.note(Start, "the server runs from here");
  R.Result.Fix = editsToAddSigterm(C.Life, At);
}

void checkUnhandledSigterm(Context &C) {
  const Lifecycle &Life = C.Life;
  const ShutdownPath &Path = Life.Shutdown;
  if (!Life.isComplete() || !Life.serves() || Path.SigtermInDoubt)
    return;
  bool Caught = Path.Cause == ShutdownPath::Sigterm;
  lifecycle::Liveness Reach =
      findLive(Life, Caught ? llvm::ArrayRef(Path.Triggers)
                            : llvm::ArrayRef<lifecycle::Trigger>());
  if (mayHandleUnseen(Life, Reach) ||
      (Caught && (!Path.Traced || losesTrack(C, Reach.Live))))
    return;
  for (const auto &[Id, Server] : llvm::enumerate(Life.Hosts))
    if (Server.Serves && runsOn(C, Server, Reach))
      return (Caught ? reportUnreached : reportUncaught)(C, Id);
}

} // namespace shutdown_tidy::rules
