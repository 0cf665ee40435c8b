//===- UnboundedDrain.cpp - shutdown-unbounded-drain ----------------------===//

#include "lifecycle/timing/Schedule.h"
#include "rules/Fixes.h"

namespace shutdown_tidy::rules {

using lifecycle::Bound;

/// Whether an alarm or a watchdog ends the process after a known time.
static bool hasWatchdog(const Context &C) {
  return llvm::any_of(C.G.all(Role::SetTimer),
                      [&](EventId Alarm) {
                        return C.G[Alarm].Objects.empty() &&
                               C.Life.isShutdownStep(Alarm);
                      }) ||
         llvm::any_of(C.exits(), [&](EventId Exit) {
           return C.Life.isSpawned(C.G[Exit].Task) &&
                  llvm::any_of(
                      C.G.Spans[C.G[Exit].Task].Events, [&](EventId Id) {
                        return C.G[Id].isAny(Role::Sleep, Role::Await) &&
                               C.G[Id].Time.Kind != Bound::None &&
                               C.Life.isOnShutdown(Id);
                      });
         });
}

static void checkServer(Context &C, HostId Id) {
  const Lifecycle &Life = C.Life;
  const Host &Server = Life.Hosts[Id];
  for (EventId Drain : Server.Stops) {
    const Event &E = C.G[Drain];
    if (!E.is(Role::Drain) || !E.Model->OffersDeadline ||
        E.Time.Kind != Bound::None || !Life.isShutdownStep(Drain) ||
        Life.brokenCodeAt(Drain))
      continue;
    // Whoever waits for the thread that drains may give up in time.
    if (llvm::any_of(C.Order.waitsFor(E.Task), [&](EventId Join) {
          return C.G[Join].Time.Kind != Bound::None;
        }))
      continue;
    bool Implicit = Life.isByDestructor(Drain);
    // A flag by which two drains shut each other out orders neither.
    EventSet Earlier = C.G.before(Drain);
    Earlier.reset(C.G.after(Drain));
    Earlier |= C.G.before(Drain, Edge::All & ~Edge::Wake);
    // After another stop there is nothing left to wait for.
    if (llvm::any_of(Server.Stops,
                     [&](EventId Other) {
                       return Other != Drain && (Implicit || Earlier[Other]) &&
                              !Life.isByDestructor(Other);
                     }) ||
        (Implicit &&
         (!Life.seesWholeShutdown() ||
          !C.Order.drainedBefore(Id, C.G.dominator(Drain), Need::Close)
               .isBroken())) ||
        // Once the server's own wait has returned, it has stopped already.
        llvm::any_of(Server.Ends, [&](EventId End) {
          return C.G[End].isAny(Role::Serve, Role::Wait) &&
                 C.G.dominates(End, Drain);
        }))
      continue;
    std::string Call = nameOfCall(Life, Drain);
    Report &R = C.report(
        Drain, Call,
        fmt::format("'{}' has no deadline, so one stuck request holds the "
                    "process until it is killed{}",
                    Call, adviceOf(E, "pass a deadline")));
    R.traceShutdown(Drain).mootIf(Cause::UnreachedStop, Id);
    replaceArguments(R, Life, Drain);
  }
}

static void checkWorkerWaits(Context &C) {
  const Lifecycle &Life = C.Life;
  for (TaskId Id : Life.Duties.ids()) {
    const lifecycle::Duty &D = Life.Duties[Id];
    if (Life.controls(Id) || !D.Handles.empty() ||
        llvm::any_of(C.G.Spans[Id].Events,
                     [&](EventId Step) { return C.G[Step].is(Role::Serve); }))
      continue;
    for (EventId Wait : C.Order.waitsFor(Id))
      if (C.G[Wait].isAny(Role::Join, Role::Wait) &&
          Life.isShutdownStep(Wait) && C.G[Wait].Time.Kind == Bound::None &&
          C.Order.finishedBefore(Id, C.G.dominator(Wait)).isBroken())
        C.report(
             Wait, nameOfCall(Life, Wait),
             fmt::format("'{}' waits for a worker with no bound, so one stuck "
                         "job holds the process until it is killed; first wait "
                         "for the work with a deadline",
                         nameOfCall(Life, Wait)))
            .traceShutdown(Wait)
            .note(locateTask(Life, Id), "the worker starts here");
  }
}

void checkUnboundedDrain(Context &C) {
  if (hasWatchdog(C))
    return;
  for (HostId Id : C.Life.Hosts.ids())
    checkServer(C, Id);
  if (C.Settings.IncludeWorkerWaits && C.Life.seesWholeShutdown())
    checkWorkerWaits(C);
}

} // namespace shutdown_tidy::rules
