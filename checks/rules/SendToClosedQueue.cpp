//===- SendToClosedQueue.cpp - shutdown-send-to-closed-queue --------------===//

#include "lifecycle/idioms/Queues.h"
#include "lifecycle/idioms/Refusals.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::Refusal;

/// Whether the send cannot happen once \p Close has.
static Answer comesFirst(const Context &C, EventId Send, EventId Close) {
  const Lifecycle &Life = C.Life;
  TaskId Sender = C.G[Send].Task;
  if (C.G[Send].Uncertain || Life.taskKind(Sender) == TaskKind::Unknown)
    return Answer::holds();
  Answer Missing = Answer::brokenUnless(Life.brokenCodeAt(Close));
  if (Sender == C.G[Close].Task || Life.controls(Sender)) {
    auto Restarts = [&](EventId Id) {
      // A library's methods are called in an order that we made up.
      return (C.G[Id].is(Role::Spawn) && C.G[Id].Task == Sender) ||
             (!Life.hasMain() &&
              C.G[Id].At.Frame ==
                  Life.Run.Tasks[lifecycle::Execution::MainTask].Root);
    };
    // An accept loop goes on serving after a close in one of its branches. Any
    // other loop may open the queue anew on each trip.
    lifecycle::LoopId Around = C.G.outermostLoop(Close);
    if (!Life.isOnShutdown(Send))
      return Answer::holds();
    bool Serves =
        Around != None && C.G.loopsAround(C.G.all(Role::Accept))[Around];
    bool Follows =
        (Serves || C.G[Send].Task != C.G[Close].Task ||
         C.G[Send].Rank > C.G[Close].Rank) &&
        (Life.hasMain() || Sender == C.G[Close].Task) &&
        C.G.after(Close, Edge::Launch | (Serves ? Edge::InTask : Edge::Flow),
                  Restarts)[Send];
    return Follows ? Missing : Answer::holds();
  }
  Answer Over = C.Order.finishedBefore(Sender, Close);
  bool Matters =
      !Over.isHeld() && Life.mayHaveBegun(Sender, Close) &&
      !C.Order.isAbandoned(Sender, Close) &&
      ((Life.seesWholeShutdown() && Life.Duties[Sender].FromRequest) ||
       C.Order.isWaitedForAfter(Sender, Close));
  return Matters ? Over | Missing : Answer::holds();
}

constexpr llvm::StringLiteral SendersAreDone =
    "the senders are done before a queue is closed";

/// A helper that very many handlers share is unfolded for only some. The others
/// may send as well, and how they take a refusal is not known.
static void checkSummarizedSends(Context &C, EventId Close,
                                 llvm::ArrayRef<PlaceId> Queue) {
  const Lifecycle &Life = C.Life;
  for (EventId Use : C.Uses.of(Queue, Close))
    if (const Event &E = C.G[Use];
        E.is(Act::Summary) && !Life.isSpawned(E.Task) &&
        (Life.Run.Frames[E.Summarizes].Does & lifecycle::Synchronizes) &&
        !comesFirst(C, Use, Close).isHeld()) {
      C.isBroken(Answer::unknown({DoubtKind::Limit, E.At}), Close,
                 SendersAreDone);
      return;
    }
}

/// Reports the first send that the close makes a loss of.
static Report *check(Context &C, EventId Close, llvm::ArrayRef<EventId> Sends) {
  const Lifecycle &Life = C.Life;
  for (EventId Send : Sends) {
    Answer Safe = comesFirst(C, Send, Close);
    Refusal Fate = Safe.isHeld() ? Refusal{Refusal::Heeded, {}}
                                 : refusalOf(Life, Send, Close);
    if (Fate.Kind == Refusal::Heeded ||
        (Fate.Kind == Refusal::Unguarded && isWakeUp(Life, Send, Close)))
      Safe = Answer::holds();
    if (!C.isBroken(Safe, Close, SendersAreDone))
      continue;
    std::string Queue = nameOfQueue(Life, Send);
    bool Concurrent = C.G[Send].Task != C.G[Close].Task;
    Report &R = C.report(
        Send, Queue,
        fmt::format(
            "this can send to '{}' after it is closed, and {}; {}", Queue,
            Fate.Kind == Refusal::Ignored
                ? "the refusal is ignored, so the item is lost"
            : Fate.Kind == Refusal::Fatal ? "nothing handles the failure"
                                          : "the item is lost unnoticed",
            !Concurrent ? "send before it is closed"
            : Fate.Kind == Refusal::Ignored
                ? "close it only when the senders are done, or act on the "
                  "refusal"
                : "close it only when the senders are done"));
    R.Result.Where = locate(Life.Run, Fate.At);
    R.traceShutdown(Close).note(Close, "it is closed here").traceTask(Send);
    R.because(Cause::EarlyClose, C.G[Close].Objects.front());
    R.mootIf(Cause::NeededQueue, C.G[Close].Objects.front());
    // An object that is destroyed under its users is the larger fault.
    if (Concurrent && enclosingDestruction(Life, Close))
      R.mootIf(Cause::DestroyedUnder, C.G[Send].Task);
    return &R;
  }
  if (!Sends.empty())
    checkSummarizedSends(C, Close, C.G[Sends.front()].Objects);
  return nullptr;
}

void checkSendToClosedQueue(Context &C) {
  const Lifecycle &Life = C.Life;
  std::vector<EventId> Sends = C.G.all(Role::Send);
  std::set<PlaceId> Told;
  for (EventId Close : C.G.all(Role::Close)) {
    const Event &E = C.G[Close];
    if (!Life.isShutdownStep(Close) || E.Objects.empty() ||
        Told.count(E.Objects.front()) ||
        Life.Run.kindOf(E.Objects) == models::TypeKind::Producer)
      continue;
    EventList Own;
    llvm::copy_if(Sends, std::back_inserter(Own), [&](EventId Send) {
      return Life.concerns(C.G[Send].Objects, E.Objects);
    });
    if (check(C, Close, Own))
      Told.insert(E.Objects.front());
  }
  for (const lifecycle::WorkQueue &Queue : C.Queues) {
    if (Queue.Sentinel == None || Told.count(C.G[Queue.Take].Objects.front()))
      continue;
    EventList Puts = Queue.Puts;
    // The shutdown's own items are sentinels too, until it has joined.
    llvm::erase_if(Puts, [&](EventId Put) {
      return Life.controls(C.G[Put].Task) &&
             llvm::none_of(Life.joinsOf(Queue.Worker), [&](EventId Join) {
               return C.G.dominates(Join, Put);
             });
    });
    if (check(C, Queue.Sentinel, Puts))
      Told.insert(C.G[Queue.Take].Objects.front());
  }
  for (const lifecycle::WorkQueue &Queue : C.Queues)
    for (const lifecycle::StopFlag &Stop : Queue.Stops) {
      PlaceId Items = C.G[Queue.Take].Objects.front();
      if (C.G[Stop.Write].Uncertain || Told.count(Items))
        continue;
      EventList Puts = Queue.Puts;
      if (needsLastItem(Life, Queue, Stop.Write))
        llvm::erase_if(Puts, [&](EventId Put) {
          return C.G[Put].Task == C.G[Stop.Write].Task;
        });
      Report *R = check(C, Stop.Write, Puts);
      if (!R)
        continue;
      Told.insert(Items);
      // A worker that drops its backlog loses these items for that reason.
      if (refusalOf(Life, Queue.Puts.front(), Stop.Write).Kind ==
          Refusal::Unguarded)
        R->mootIf(Cause::Backlog, Items);
    }
}

} // namespace shutdown_tidy::rules
