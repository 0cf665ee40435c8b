//===- Rule.cpp - What a code check is given ------------------------------===//

#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::ShutdownPath;

Report &Report::note(facts::Location Where, std::string Message) {
  if (Where && llvm::none_of(Result.Notes, [&](const Note &Known) {
        return Known.Where == Where && Known.Message == Message;
      }))
    Result.Notes.push_back({std::move(Where), std::move(Message)});
  return *this;
}

Report &Report::because(Cause::KindType Kind, uint32_t Id) {
  Causes.push_back({Kind, Id});
  return *this;
}

/// Notes the calls that lead to \p At, but for those that \p Since is in too.
void Report::traceCalls(EventId At, EventId Since) {
  for (auto &[Where, Message] : describeCalls(Life, At, Since))
    note(std::move(Where), std::move(Message));
}

Report &Report::traceShutdown(EventId At) {
  const ShutdownPath &Path = Life.Shutdown;
  if (!Path.Traced || !Life.isOnShutdown(At))
    return traceTask(At);
  // The edges between tasks, last first.
  llvm::SmallVector<std::pair<EventId, Edge>> Crossings;
  EventId Origin = At;
  for (; Path.hasCause(Origin); Origin = Path.Via[Origin].To)
    if (Edge In = Path.Via[Origin]; !(In.Kind & Edge::InTask))
      Crossings.emplace_back(Origin, In);
  note(Origin, Life[Origin].is(Role::AwaitInput)
                   ? "the shutdown begins when this wait ends"
               : Path.Cause == ShutdownPath::Sigint
                   ? "SIGINT arrives here"
                   : lifecycle::nameOfSignal(Path.Signal) + " arrives here");
  for (auto [To, In] : llvm::reverse(Crossings)) {
    const Event &From = Life[In.To];
    if (From.isExit())
      note(In.To, "the process begins to exit here");
    else if (In.Kind == Edge::Launch)
      note(In.To, "the shutdown is handed on here");
    else if (In.Kind == Edge::Finish)
      note(To, "the thread is joined here");
    else if (Life[To].is(Act::Test))
      note(To, fmt::format("the change of '{}' is seen here",
                           nameOfObject(Life, In.To)));
    else
      note(To, fmt::format("'{}' returns here", nameOfCall(Life, To)));
    Origin = To;
  }
  traceCalls(At, Origin);
  return *this;
}

Report &Report::traceTask(EventId At) {
  TaskId Id = Life[At].Task;
  if (Id > lifecycle::Execution::CleanupTask)
    note(locateTask(Life, Id), Life.G.Spans[Id].Launches.empty()
                                   ? "the library calls this handler"
                               : Life.taskKind(Id) == TaskKind::Thread
                                   ? "the thread starts here"
                                   : "the handler is registered here");
  traceCalls(At, Life.G.Spans[Id].Entry);
  return *this;
}

Context::Context(const Lifecycle &Life, const Options &Settings,
                 Obligations &Ledger)
    : Life(Life), G(Life.G), Settings(Settings), Order(Life),
      Queues(findQueues(Life)), Readiness(findReadiness(Life)),
      Stalls(findStalls(Life, Order)), Flags(Life, Readiness),
      Uses(Life, Order), Ledger(Ledger) {}

bool Context::isBroken(Answer Given, EventId At, llvm::StringRef What) {
  Ledger.record(Given, Check,
                Given.doubt() ? locate(Life, At) : facts::Location(), What);
  return Given.isBroken();
}

Report &Context::report(EventId At, llvm::StringRef About,
                        std::string Message) {
  Report &Made = Reports.emplace_back(Life);
  Made.Result.Where = locate(Life, At);
  Made.Result.Message = std::move(Message);
  Made.Result.Subject = nameOfFunction(Life, At) + ": " + About.str();
  return Made;
}

llvm::StringRef Context::describeTask(TaskId Id) const {
  if (!Life.Duties[Id].Handles.empty() ||
      Life.taskKind(Id) == TaskKind::Request)
    return "a request handler";
  switch (Life.taskKind(Id)) {
  case TaskKind::Main:
  case TaskKind::Cleanup:
    return "the main thread";
  case TaskKind::SignalHandler:
    return "a signal handler";
  case TaskKind::Thread:
    return "a thread";
  default:
    return "a callback";
  }
}

/// Whether an error ends the process here, as it might with no signal: in the
/// work that goes on, or in `if (epoll_ctl(...) < 0) exit(1);`.
static bool isFailure(const Lifecycle &Life, EventId Exit) {
  const Event &E = Life[Exit];
  return E.Value.value_or(0) != 0 &&
         (!Life.Shutdown.Deliberate[Exit] ||
          (E.At.Reg != None && E.Guard != None &&
           Life[E.Guard].At.Frame == E.At.Frame &&
           implies(*Life[E.Guard].When, [](const lifecycle::Test &T) {
             return T.Kind == lifecycle::Test::Result && T.admits(-1) &&
                    !T.admits(1);
           })));
}

EventList Context::exits() const {
  EventList Found;
  for (EventId Id : G.all(Role::Exit, Role::ExitWithCleanup))
    if (Life.isShutdownStep(Id) && !isFailure(Life, Id))
      Found.push_back(Id);
  return Found;
}

bool Context::isWatchdog(EventId Exit) const {
  TaskId Thread = G[Exit].Task;
  return Life.isSpawned(Thread) && Life.anyEvent(Thread, [&](EventId Id) {
    return G[Id].isAny(Role::Sleep, Role::Await) && !G[Id].isUntimed() &&
           Life.isOnShutdown(Id) && G[Id].Rank < G[Exit].Rank;
  }) && llvm::any_of(exits(), [&](EventId Other) {
           return G[Other].Task == lifecycle::Execution::MainTask;
         });
}

std::string adviceOf(const Event &E, llvm::StringRef Otherwise) {
  return "; " + (E.Model && !E.Model->Advice.empty() ? E.Model->Advice
                                                     : Otherwise.str());
}

} // namespace shutdown_tidy::rules
