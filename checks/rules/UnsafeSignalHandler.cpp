//===- UnsafeSignalHandler.cpp - shutdown-unsafe-signal-handler -----------===//

#include "rules/Rule.h"

namespace shutdown_tidy::rules {

/// What the event does that a signal handler must not, or nothing.
static llvm::StringRef offence(const Event &E) {
  if (!E.is(Act::Call) || E.Uncertain || (E.Model && E.Model->SignalSafe))
    return {};
  if (E.isStop())
    return "stops a server";
  if (E.isAny(Role::Join, Role::Wait, Role::Await))
    return "waits for another thread";
  if (E.isAny(Role::Lock, Role::Close))
    return "takes a lock";
  if (E.isAny(Role::Allocate, Role::Spawn) ||
      (E.is(Role::Send) && E.Model->Calls))
    return "allocates or frees memory";
  return E.is(Role::Log) ? "logs" : "";
}

/// A tool's Ctrl-C handler is not a service's termination handler.
static bool terminates(const Context &C, TaskId Handler) {
  bool IsService = C.Life.serves() || !C.G.all(Role::Spawn).empty();
  return llvm::any_of(C.G.Spans[Handler].Launches, [&](EventId Install) {
    return llvm::any_of(
        C.Life.signalsOf(Install), [&](const lifecycle::Atom &A) {
          return A.isNumber() && (A.Amount == C.Life.Shutdown.Signal ||
                                  (A.Amount == lifecycle::SigInt && IsService));
        });
  });
}

/// Those that begin the shutdown come first.
static std::vector<TaskId> terminationHandlers(const Context &C) {
  std::vector<TaskId> Found;
  for (TaskId Id : C.Life.Duties.ids())
    if (C.Life.taskKind(Id) == TaskKind::SignalHandler && terminates(C, Id))
      Found.push_back(Id);
  std::stable_partition(Found.begin(), Found.end(), [&](TaskId Id) {
    return C.Life.isOnShutdown(C.G.Spans[Id].Entry);
  });
  return Found;
}

/// Whether the handler's code is installed for other signals too.
static bool isShared(const Context &C, TaskId Handler) {
  const lifecycle::Execution &Run = C.Life.Run;
  return llvm::any_of(C.G.all(Role::HandleSignal), [&](EventId Install) {
    return llvm::any_of(C.Life.launchedAt(Install),
                        [&](TaskId Other) {
                          return Run.codeOf(Other) == Run.codeOf(Handler);
                        }) &&
           llvm::any_of(C.Life.signalsOf(Install),
                        [&](const lifecycle::Atom &A) {
                          return A.Amount != C.Life.Shutdown.Signal &&
                                 A.Amount != lifecycle::SigInt;
                        });
  });
}

void checkUnsafeSignalHandler(Context &C) {
  const Lifecycle &Life = C.Life;
  std::set<const facts::Function *> Told;
  for (TaskId Id : terminationHandlers(C)) {
    // What a crash or a reload does in a shared handler is another matter.
    EventSet Taken =
        C.G.after(C.G.Spans[Id].Entry, Edge::InTask, [&](EventId Step) {
          return C.G[Step].is(Act::Test) &&
                 implies(*C.G[Step].When, [&](const Test &T) {
                   return T.Kind == Test::Signal &&
                          !T.admits(Life.Shutdown.Signal) &&
                          !T.admits(lifecycle::SigInt);
                 });
        });
    bool IsShared = isShared(C, Id);
    // One of several actions that the handler picks from may be a reload.
    auto MayBeForAnother = [&](EventId Step) {
      return IsShared && !C.G[Step].isStop() && Life.isInOneOfSeveral(Step);
    };
    // A stop is the worst, and what only a second signal does the least.
    auto Weight = [&](EventId Step) {
      return std::pair(C.G[Step].isStop(), Life.isOnShutdown(Step));
    };
    EventId Worst = None;
    for (EventId Step : C.G.Spans[Id].Events)
      if (Taken[Step] && !offence(C.G[Step]).empty() &&
          (Worst == None || Weight(Step) > Weight(Worst)) &&
          !MayBeForAnother(Step))
        Worst = Step;
    Answer Safe = Answer::of(Worst == None);
    for (EventId Step : C.G.Spans[Id].Events)
      if (Taken[Step] && C.G[Step].is(Act::Unseen))
        Safe &= Answer::unknown(C.G[Step].Why);
    if (!C.isBroken(Safe, C.G.Spans[Id].Entry,
                    "a signal handler does only what is safe there") ||
        !Told.insert(Life.Run.codeOf(Id)).second)
      continue;
    C.report(Worst, "signal handler",
             fmt::format("a signal handler {} here, which can deadlock the "
                         "thread that it interrupts; only set a flag in the "
                         "handler, or use sigwait",
                         offence(C.G[Worst]).str()))
        .traceTask(Worst)
        .because(Cause::UnsafeHandler, Id);
  }
}

} // namespace shutdown_tidy::rules
