//===- UndrainedWorker.cpp - shutdown-undrained-worker --------------------===//

#include "lifecycle/idioms/Drops.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::WorkQueue;

static void checkThread(Context &C, TaskId Id, llvm::ArrayRef<EventId> Exits) {
  const Lifecycle &Life = C.Life;
  const auto Queue = llvm::find_if(C.Queues, [&](const WorkQueue &Q) {
    return Q.Worker == Id && !C.Waits.awaitsOutcome(Q.Puts.front());
  });
  const auto Server = llvm::find_if(Life.Hosts, [&](const Host &H) {
    return H.Serves && !H.AcceptsOnly && H.Stops.empty() &&
           C.G[H.Starts.front()].Task == Id &&
           C.G[H.Starts.front()].Model->Does == Role::Serve;
  });
  bool Controls = Life.Duties[Id].Controls;
  bool HasWork = Controls
                     ? finishesShutdown(Life, Id)
                     : Life.Duties[Id].FromRequest || Queue != C.Queues.end() ||
                           Server != Life.Hosts.end() ||
                           isWokenByRequests(Life, C.Waits, Id) ||
                           runsCutLoop(Life, Id);
  if (!HasWork || !C.Waits.waitsFor(Id).empty() ||
      llvm::any_of(
          Exits, [&](EventId Exit) { return C.Waits.isOverByExit(Id, Exit); }))
    return;
  EventId Launch = C.G.Spans[Id].Launches.front();
  Report &R = C.report(
      Launch, "thread",
      Controls ? "nothing waits for this thread, so the rest of the shutdown "
                 "is cut off once it has stopped the server; join it"
               : "nothing waits for this thread, so the work that it has "
                 "accepted is lost at exit; join it, or count such work "
                 "and wait for zero");
  R.traceTask(Launch).traceShutdown(Exits.front());
  R.note(Exits.front(), "the process ends here")
      .because(Cause::UnwaitedTask, Id);
  if (Server != Life.Hosts.end())
    R.because(Cause::UnwaitedHost, Server - Life.Hosts.begin());
}

static void checkBacklog(Context &C, const WorkQueue &Queue) {
  const Lifecycle &Life = C.Life;
  if (EventId Clear = findClearing(Life, C.Waits, Queue); Clear != None) {
    std::string Name = nameOfObject(Life, Queue.Take);
    C.report(Clear, Name,
             fmt::format("the accepted work in '{}' is thrown away here; let "
                         "the worker empty it",
                         Name))
        .traceShutdown(Clear)
        .note(Queue.Puts.front(), "work is accepted here");
    return;
  }
  for (const lifecycle::StopFlag &Stop : Queue.Stops) {
    const auto *Put = llvm::find_if(Queue.Puts, [&](EventId Id) {
      return mayBeLeft(Life, C.Waits, Id, Stop.Write);
    });
    if (!Stop.LeavesBacklog || Put == Queue.Puts.end() ||
        C.Waits.isOverBefore(Queue.Worker, Stop.Write))
      continue;
    std::string Name = nameOfObject(Life, Queue.Take);
    C.report(Stop.Test, Name,
             fmt::format("the worker stops here while '{}' can still hold "
                         "accepted work; stop only once it is empty",
                         Name))
        .traceShutdown(Stop.Write)
        .note(Stop.Write, "the worker is told to stop here")
        .traceTask(Stop.Test)
        .note(*Put, "work is accepted here")
        .because(Cause::Backlog, C.G[Queue.Take].Objects.front());
    return;
  }
}

static void reportDrop(Context &C, EventId Send, EventId Drop) {
  std::string Name = nameOfQueue(C.Life, Send);
  std::string Advice = C.G[Drop].is(Role::Cut)
                           ? "; let the loop run out of work instead"
                           : adviceOf(C.G[C.G[Drop].isExit() ? Send : Drop],
                                      "wait for it first");
  C.report(
       Drop, Name,
       fmt::format("what was sent to '{}' and is still waiting is dropped {}{}",
                   Name,
                   isImplicitDestruction(C.Life.Run, C.G[Drop].At)
                       ? "when this is destroyed"
                       : "here",
                   Advice))
      .traceShutdown(Drop)
      .traceTask(Send)
      .note(Send, "it is sent here");
}

void checkUndrainedWorker(Context &C) {
  const Lifecycle &Life = C.Life;
  const EventList AllExits = C.exits();
  EventList Exits = AllExits;
  // An exit in a signal handler is at fault itself.
  llvm::erase_if(Exits, [&](EventId Exit) {
    return Life.taskKind(C.G[Exit].Task) == TaskKind::SignalHandler;
  });
  // What a handler leaves running is lost however the program comes to end.
  for (TaskId Id = 0; Id < Life.Duties.size() && !Exits.empty(); ++Id)
    if (Life.isSpawned(Id) &&
        (Life.seesWholeShutdown() ||
         (Life.isComplete() &&
          Life.taskKind(Life.Run.Tasks[Id].Parent) == TaskKind::Request)))
      checkThread(C, Id, Exits);
  for (const WorkQueue &Queue : C.Queues)
    checkBacklog(C, Queue);
  if (Exits.empty())
    return;
  std::set<EventId> Told;
  for (EventId Send : C.G.all(Role::Send))
    if (auto Drop = findDrop(Life, C.Waits, Send, AllExits);
        Drop && Told.insert(Drop->Cause).second)
      reportDrop(C, Send, Drop->At);
}

} // namespace shutdown_tidy::rules
