//===- Races.cpp - Whether two accesses can happen at once ----------------===//

#include "lifecycle/order/Order.h"
#include "lifecycle/timing/Schedule.h"

namespace shutdown_tidy::lifecycle {

using TaskList = llvm::SmallVector<TaskId, 2>;

/// The threads that run a task; nothing for a library's own threads.
static TaskList threadsOf(const Lifecycle &Life, TaskId Id) {
  if (Life.taskKind(Id) == TaskKind::Cleanup)
    return {Execution::MainTask};
  if (Life.taskKind(Id) == TaskKind::Main ||
      Life.taskKind(Id) == TaskKind::Thread)
    return {Id};
  TaskList Threads;
  for (HostId H : Life.Duties[Id].Hosts)
    if (Life.Hosts[H].Kind == models::TypeKind::EventLoop)
      for (EventId Start : Life.Hosts[H].Starts)
        Threads.push_back(Life[Start].Task);
  return Threads;
}

/// Whether several threads run the task's one event loop.
static bool runsInParallel(const Lifecycle &Life, TaskId Id) {
  if (Life.Duties[Id].Hosts.size() != 1)
    return false;
  const Host &H = Life.Hosts[Life.Duties[Id].Hosts.front()];
  const Memory &Places = Life.Run.Places;
  bool IsSingle =
      H.Kind == models::TypeKind::EventLoop && H.Places.size() == 1 &&
      !Places[Places.outermost(H.Places.front())].is(facts::Op::Heap) &&
      !Life.Touched.isContainer(H.Places.front());
  return IsSingle && llvm::any_of(H.Starts, [&](EventId Start) {
           return llvm::any_of(
               Life.G.Spans[Life[Start].Task].Launches,
               [&](EventId Launch) { return tripsAround(Life.G, Launch) > 1; });
         });
}

static bool isPlaced(const Lifecycle &Life, TaskId Id) {
  return Life.taskKind(Id) != TaskKind::Unknown &&
         (Life.taskKind(Id) != TaskKind::Callback ||
          !Life.Duties[Id].Hosts.empty());
}

/// Whether the task \p Id cannot be running at \p At.
bool Order::isIdle(TaskId Id, EventId At) const {
  if (Id == Execution::MainTask || Life.taskKind(Id) == TaskKind::Cleanup)
    return false;
  bool IsLauncher = Life[At].Task <= Execution::CleanupTask ||
                    Life[At].Task == Life.Run.Tasks[Id].Parent;
  if (IsLauncher && !Life.mayHaveBegun(Id, At))
    return true;
  // Only a real join orders memory; a sleep or a poll of a plain flag does not.
  EventList Ends = waitsFor(Id);
  auto IsLater = [&](EventId Later) { return Life.G.dominates(At, Later); };
  // On a loop's first trip, the join that follows has not yet happened.
  bool Starts = llvm::any_of(Life.G.Spans[Id].Launches, IsLater);
  llvm::erase_if(Ends, [&](EventId End) {
    return Found.isDismissed(End) || (!Starts && IsLater(End));
  });
  // A handler runs when it likes.
  if (!Life.controls(Life[At].Task) &&
      Life.taskKind(Life[At].Task) != TaskKind::Thread)
    return false;
  constexpr unsigned Orders = Edge::InTask | Edge::Launch | Edge::Finish;
  if (!G.reaches(Ends, At, Orders))
    return false;
  // In a loop, the task may be started again on the way.
  llvm::ArrayRef<EventId> Launches = G.Spans[Id].Launches;
  LoopId Around = G.outermostLoop(At);
  if (Around == None || llvm::none_of(Launches, [&](EventId Launch) {
        return G.isInLoop(Launch, Around);
      }))
    return true;
  return G.after(Ends, Edge::InTask, [&](EventId Step) {
    return llvm::is_contained(Launches, Step);
  })[At];
}

bool Order::mayRunInParallel(EventId Write, EventId Read,
                             bool SignalSafe) const {
  TaskId Writer = Life[Write].Task;
  TaskId Reader = Life[Read].Task;
  TaskList Writers = threadsOf(Life, Writer);
  TaskList Readers = threadsOf(Life, Reader);
  bool WriterInterrupts = Life.taskKind(Writer) == TaskKind::SignalHandler;
  if (WriterInterrupts || Life.taskKind(Reader) == TaskKind::SignalHandler) {
    TaskId Other = WriterInterrupts ? Reader : Writer;
    const TaskList &Threads = WriterInterrupts ? Readers : Writers;
    return Life.taskKind(Other) != TaskKind::SignalHandler &&
           !(SignalSafe && llvm::is_contained(Threads, Execution::MainTask));
  }
  // With a strand anywhere, the tasks of one loop may be on it. Errs towards no
  // race.
  if (Life.controls(Writer) && !HasStrand && runsInParallel(Life, Writer) &&
      overlap(Life.Duties[Writer].Hosts, Life.Duties[Reader].Hosts))
    return true;
  if (overlap(Writers, Readers) ||
      (overlap(Life.Duties[Writer].Hosts, Life.Duties[Reader].Hosts) &&
       Life.taskKind(Writer) == TaskKind::Callback))
    return false;
  if (isIdle(Reader, Write) || isIdle(Writer, Read))
    return false;
  // A single read after a handshake sees what was written before that.
  if (Life[Read].Loop != None || Life.Duties[Reader].FromRequest)
    return true;
  return !publishedBy(Write)[Read];
}

/// What may follow \p Write by other ways than a test of what it writes.
const EventSet &Order::publishedBy(EventId Write) const {
  if (Publisher == None)
    for (EventId Id : G.all(Act::Test))
      for (const Alternative &Tests : *G[Id].When)
        for (const Test &T : Tests)
          if (!T.Places.empty())
            Testers.add(Id, T.Places);
  if (std::exchange(Publisher, Write) != Write) {
    EventSet Tests(G.Events.size());
    for (EventId Id : Testers.find(G[Write].Objects))
      Tests.set(Id);
    Published =
        G.after(Write, Edge::All, [&](EventId Step) { return Tests[Step]; });
  }
  return Published;
}

Answer Order::areExclusive(EventId Write, EventId Read, bool SignalSafe) const {
  if (G[Write].Task == G[Read].Task)
    return Answer::holds();
  Answer Locked = shareLock(Write, Read);
  if (Locked.isHeld() || !mayRunInParallel(Write, Read, SignalSafe))
    return Answer::holds();
  for (TaskId Id : {G[Write].Task, G[Read].Task})
    if (!isPlaced(Life, Id))
      return Answer::unknown({Life.Run.Tasks[Id].Model
                                  ? DoubtKind::UnknownObject
                                  : DoubtKind::UnmodelledCall,
                              Life.Run.Tasks[Id].Launches.front()});
  return Locked;
}

} // namespace shutdown_tidy::lifecycle
