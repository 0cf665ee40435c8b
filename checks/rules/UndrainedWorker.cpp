//===- UndrainedWorker.cpp - shutdown-undrained-worker --------------------===//

#include "lifecycle/idioms/Connections.h"
#include "lifecycle/idioms/Drops.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::WorkQueue;

static void checkThread(Context &C, TaskId Id, bool HasQueue,
                        llvm::ArrayRef<EventId> Exits) {
  const Lifecycle &Life = C.Life;
  HostId Server = None;
  for (const auto &[Index, H] : Life.Hosts.entries())
    if (H.Serves && !H.AcceptsOnly && H.Stops.empty() &&
        C.G[H.Starts.front()].Task == Id &&
        C.G[H.Starts.front()].Model->Does == Role::Serve)
      Server = Index;
  bool Controls = Life.controls(Id);
  bool HasWork =
      Controls ? finishesShutdown(Life, Id)
               : Life.Duties[Id].FromRequest || HasQueue || Server != None ||
                     isWokenByRequests(Life, C.Order, Id) ||
                     runsCutLoop(Life, Id) || readsConnections(Life, Id);
  if (!HasWork)
    return;
  Answer Waited = Answer::broken();
  for (EventId Exit : Exits)
    if (!Waited.isHeld())
      Waited |= C.Order.finishedByExit(Id, Exit);
  // A join that no exit follows is in a task of its own, or on another way out.
  if (Waited.isBroken() && !C.Order.waitsFor(Id).empty())
    Waited = Answer::of(Life.Duties[Id].FromRequest) |
             Answer::unknown({DoubtKind::ConditionalWait,
                              C.G[C.Order.waitsFor(Id).front()].At});
  EventId Launch = C.G.Spans[Id].Launches.front();
  if (!C.isBroken(Waited, Launch, "a thread's work is done before the exit"))
    return;
  Report &R = C.report(
      Launch, "thread",
      Controls ? "nothing waits for this thread, so the rest of the shutdown "
                 "is cut off once it has stopped the server; join it"
               : "nothing waits for this thread, so the work that it has "
                 "accepted is lost at exit; join it, or count such work "
                 "and wait for zero");
  R.traceTask(Launch).traceShutdown(Exits.front());
  R.note(Exits.front(), "the process ends here")
      .because(Cause::UnwaitedTask, Id)
      .because(Cause::StuckTask, Id);
  if (Server != None)
    R.because(Cause::UnwaitedHost, Server);
}

constexpr llvm::StringLiteral QueueIsEmptied =
    "a worker finishes the work that was queued for it";

static void checkBacklog(Context &C, const WorkQueue &Queue,
                         llvm::ArrayRef<EventId> Clearings) {
  const Lifecycle &Life = C.Life;
  for (EventId Clear : Clearings) {
    if (!Life.seesWholeShutdown() ||
        !mayBeLeft(Life, C.Order, Queue.Puts.front(), Clear) ||
        !C.isBroken(C.Order.finishedBefore(Queue.Worker, Clear), Clear,
                    QueueIsEmptied))
      continue;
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
      return mayBeLeft(Life, C.Order, Id, Stop.Write);
    });
    if (!C.isBroken(Put == Queue.Puts.end() || !leavesBacklog(Life, Queue, Stop)
                        ? Answer::holds()
                        : C.Order.finishedBeforeStop(Queue.Worker, Stop.Write),
                    Stop.Test, QueueIsEmptied))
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
                   C.Life.Run.isImplicitDestruction(C.G[Drop].At)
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
    return Life.taskKind(C.G[Exit].Task) == TaskKind::SignalHandler ||
           C.isWatchdog(Exit);
  });
  llvm::BitVector Workers(Life.Duties.size());
  llvm::BitVector Unawaited = Workers;
  for (const WorkQueue &Queue : C.Queues) {
    Workers.set(Queue.Worker);
    if (!llvm::all_of(Queue.Puts,
                      [&](EventId Put) { return C.Order.awaitsOutcome(Put); }))
      Unawaited.set(Queue.Worker);
  }
  for (TaskId Id : Life.Duties.ids()) {
    if (!Life.isSpawned(Id) || Exits.empty())
      continue;
    // What a handler leaves running is lost however the program comes to end.
    if (Life.seesWholeShutdown() ||
        (Life.hasMain() &&
         Life.taskKind(Life.Run.Tasks[Id].Parent) == TaskKind::Request))
      checkThread(C, Id, Unawaited[Id], Exits);
    if (EventId Exit = Workers[Id] ? None : findBlindExit(Life, Id);
        Exit != None)
      C.isBroken(Answer::unknown({DoubtKind::UnknownQueue, C.G[Exit].At}), Exit,
                 QueueIsEmptied);
  }
  lifecycle::PlaceIndex<EventId> Clearings = findClearings(Life);
  for (const WorkQueue &Queue : C.Queues)
    checkBacklog(C, Queue, Clearings.find(C.G[Queue.Take].Objects));
  if (Exits.empty())
    return;
  std::set<EventId> Told;
  for (EventId Send : C.G.all(Role::Send))
    if (auto Drop = findDrop(Life, C.Order, Send, AllExits);
        Drop &&
        C.isBroken(Drop->Flushed, Drop->At,
                   "what was sent to a library is dealt with before the end") &&
        Told.insert(Drop->Cause).second)
      reportDrop(C, Send, Drop->At);
}

} // namespace shutdown_tidy::rules
