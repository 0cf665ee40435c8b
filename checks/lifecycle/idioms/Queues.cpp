//===- Queues.cpp - Work queues, and what stops their workers -------------===//

#include "lifecycle/idioms/Queues.h"
#include "lifecycle/idioms/Cursors.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

static bool isTake(const Event &E) {
  return E.isAny(Act::Pop, Act::TakeAll, Role::Receive, Role::Await) ||
         (E.is(Act::Adjust) && E.Value.value_or(0) < 0);
}

/// A ring of slots is known by its count.
static bool isPut(const Event &E) {
  return E.isAny(Act::Push, Role::Send) ||
         (E.is(Act::Adjust) && E.Value.value_or(0) > 0);
}

/// Whether the tests hold only if nothing is left. A count of items that the
/// worker keeps does as well as the queue's size.
static bool seesEmpty(const Lifecycle &Life, TaskId Worker,
                      const Alternative &Tests) {
  return llvm::any_of(Tests, [&](const Test &T) {
    if (T.Kind != Test::Cell)
      return T.meansZero() &&
             (T.Kind == Test::Size ||
              Life.isResultOf(T, {Role::Receive, Role::InFlight}));
    return (T.meansZero() || (T.Is == Anything && !T.Differs)) &&
           Life.Touched.isShared(T.Places.front()) &&
           llvm::any_of(Life.Touched.writers(T.Places.front()), [&](Site At) {
             return Life.Run.taskAt(At) == Worker && advancesCursor(Life, At);
           });
  });
}

static bool seesEmpty(const Lifecycle &Life, EventId Id) {
  const Event &E = Life[Id];
  return E.is(Act::Test) &&
         llvm::all_of(*E.When, [&](const Alternative &Tests) {
           return seesEmpty(Life, E.Task, Tests);
         });
}

bool leavesBacklog(const Lifecycle &Life, const WorkQueue &Queue,
                   const StopFlag &Stop) {
  if (!Stop.EndsWork)
    return false;
  const EventId Exit = Stop.Test;
  const EventId Write = Stop.Write;
  const Graph &G = Life.G;
  const Event &Take = G[Queue.Take];
  // A flag that was read before the queue was emptied is as good as a test.
  bool EmptiesAtOnce = Take.is(Act::TakeAll) || Take.Loop != G[Exit].Loop;
  auto IsReadBeforeTake = [&](const Test &T) {
    return T.Snapshot && EmptiesAtOnce &&
           (G[Exit].Otherwise == None ||
            !G.dominates(G[Exit].Otherwise, Queue.Take) ||
            !Life.anyEvent(Queue.Worker, [&](EventId Id) {
              return G[Id].At.key() == T.At.key() && G.dominates(Id, Exit) &&
                     G[Id].Loop == G[Exit].Loop;
            }));
  };
  bool IsBlind = llvm::any_of(*G[Exit].When, [&](const Alternative &Tests) {
    return !seesEmpty(Life, Queue.Worker, Tests) &&
           llvm::any_of(Tests, [&](const Test &T) {
             return Life.isWokenBy(T, Write) && !IsReadBeforeTake(T);
           });
  });
  if (!IsBlind)
    return false;
  // Items can arrive whenever the worker waits, takes, or works on a batch.
  EventSet Unchecked = G.before(
      Exit, Edge::InTask, [&](EventId Id) { return seesEmpty(Life, Id); });
  if (!Life.anyEvent(Queue.Worker, [&](EventId Id) {
        return Unchecked[Id] &&
               (Id == Queue.Take || isTake(G[Id]) ||
                G[Id].isAny(Role::Await, Role::Sleep) ||
                (G[Id].Loop != G[Exit].Loop && G.isInLoop(Id, G[Exit].Loop)));
      }))
    return false;
  // Somebody may finish the rest afterwards.
  EventSet Later = G.after(Exit, Edge::InTask);
  Later |= G.after(Write, Edge::InTask);
  if (G[Write].Task == Execution::MainTask)
    Later |= G.after(G.Spans[Execution::CleanupTask].Entry, Edge::InTask);
  EventList Serving = Queue.Puts;
  Serving.push_back(Write);
  llvm::BitVector Filling = G.loopsAround(Serving);
  // `pop() { if (Stopped) return false; ... }` takes nothing by then.
  auto IsRefused = [&](EventId Id) {
    return G.findGuard(Id, [&](EventId Guard) {
      return G[Guard].At.Frame == G[Id].At.Frame && G[Write].Value &&
             implies(*G[Guard].When, [&](const Test &T) {
               return T.Kind == Test::Cell &&
                      overlap(T.Places, G[Write].Objects) &&
                      !T.admits(*G[Write].Value);
             });
    }) != None;
  };
  return llvm::none_of(G.Order, [&](EventId Id) {
    const Event &E = G[Id];
    return Later[Id] &&
           (isTake(E) ||
            (E.isAny(Act::Read, Act::Use) && E.Loop != None &&
             !Life.Shutdown.WithoutSignal[Id] && !Filling[E.Loop])) &&
           overlap(E.Objects, Take.Objects) && !IsRefused(Id);
  });
}

/// `if (Stop && Sessions.empty()) return;` works on, so that flag closes no
/// queue but that of the sessions.
static bool outlastsFlag(const Graph &G, EventId Flag, const WorkQueue &Queue) {
  return llvm::any_of(G.Loops[G[Flag].Loop].Exits, [&](EventId Exit) {
    return G[Exit].Guard == Flag && implies(*G[Exit].When, [&](const Test &T) {
             return T.Kind == Test::Size &&
                    !overlap(T.Places, G[Queue.Take].Objects);
           });
  });
}

static void findStops(const Lifecycle &Life, WorkQueue &Queue) {
  const Graph &G = Life.G;
  LoopId Outermost = G.outermostLoop(Queue.Take);
  for (EventId Id : G.Spans[Queue.Worker].Events) {
    if (!G[Id].LeadsOut || !G.isInLoop(Id, Outermost) ||
        outlastsFlag(G, Id, Queue))
      continue;
    bool EndsWork = llvm::is_contained(G.Loops[Outermost].Exits, Id);
    // A job has waits and loops of its own, whose flags close no queue.
    if (!EndsWork && !Life.Run.seenFrom(G[Id].At.Frame, G[Queue.Take].At) &&
        !anyTest(*G[Id].When, [&](const Test &T) {
          return overlap(T.Places, G[Queue.Take].Objects);
        }))
      continue;
    for (Edge In : G.Previous[Id]) {
      const Event &Write = G[In.To];
      if (In.Kind != Edge::Wake || Write.is(Act::Adjust) ||
          !Life.isOnShutdown(In.To) || Life.Shutdown.WithoutSignal[In.To] ||
          !Life.controls(Write.Task))
        continue;
      // A flag that the worker takes back only wakes it.
      if (!Life.anyEvent(Queue.Worker, [&](EventId Own) {
            return G[Own].is(Act::Write) && G.isInLoop(Own, Outermost) &&
                   overlap(G[Own].Objects, Write.Objects) &&
                   G[Own].Value != Write.Value;
          }))
        Queue.Stops.push_back({In.To, Id, EndsWork});
    }
  }
}

/// With no flag to stop it, a worker that can leave does so at the last item
/// that the shutdown sends.
static EventId findSentinel(const Lifecycle &Life, const WorkQueue &Queue) {
  const Graph &G = Life.G;
  if (!Life.Shutdown.Traced || !Queue.Stops.empty() ||
      G.Loops[G.outermostLoop(Queue.Take)].Exits.empty())
    return None;
  auto Last = llvm::find_if(llvm::reverse(Queue.Puts), [&](EventId Put) {
    return Life.isShutdownStep(Put) && Life.Shutdown.Deliberate[Put] &&
           !Life.Shutdown.WithoutSignal[Put] &&
           llvm::any_of(Life.joinsOf(Queue.Worker), [&](EventId Join) {
             return G[Join].Task == G[Put].Task && G[Put].Rank < G[Join].Rank;
           });
  });
  return Last == Queue.Puts.rend() ? None : *Last;
}

static bool tests(const Lifecycle &Life, EventId Id, TaskId Task,
                  llvm::function_ref<bool(const Test &)> Is) {
  return Life[Id].Task == Task && Life[Id].is(Act::Test) &&
         anyTest(*Life[Id].When, Is);
}

/// `while (!Jobs.empty()) Jobs.pop();` takes work. A cache's janitor does not:
/// `while (Cache.size() > Limit) Cache.pop_back();`, or the same by age. Errs
/// towards no queue, which `findBlindExit` then doubts.
static bool takesWork(const Lifecycle &Life, EventId Take) {
  const Event &E = Life[Take];
  auto IsClock = [](const Test &T) { return T.Kind == Test::Clock && T.At; };
  auto IsSize = [&](const Test &T) {
    return T.Kind == (E.is(Act::Adjust) ? Test::Cell : Test::Size) &&
           T.Is != Anything && T.Value <= 1 && overlap(T.Places, E.Objects);
  };
  // A count of busy workers is not looked at before it is lowered.
  if (E.is(Act::Adjust))
    return E.Loop != None && Life.anyEvent(E.Task, [&](EventId Id) {
      return Life[Id].Rank < E.Rank && Life.G.isInLoop(Id, E.Loop) &&
             tests(
                 Life, Id, E.Task,
                 [&](const Test &T) { return IsSize(T) && !T.admits(0); });
    }) && !Life.anyEvent(E.Task, [&](EventId Id) {
      return Life[Id].isAny(Act::Pop, Act::TakeAll, Role::Receive);
    });
  return E.Loop != None &&
         Life.G.findGuard(Take,
                          [&](EventId Id) {
                            return tests(Life, Id, E.Task, IsClock);
                          }) == None &&
         (!E.is(Act::Pop) || Life.anyEvent(E.Task, [&](EventId Id) {
           // A wait's predicate has no branch of its own.
           const Event &Look = Life[Id];
           Site Call = Life.Run.Frames[Look.At.Frame].Caller;
           // A semaphore may count the items.
           bool Counts = Look.is(Role::Await) && !Look.Model->Transient &&
                         Look.Loop == E.Loop && Look.At.Frame == E.At.Frame &&
                         Life.G.dominates(Id, Take);
           return Counts || tests(Life, Id, E.Task, IsSize) ||
                  (Look.is(Act::Use) && overlap(Look.Objects, E.Objects) &&
                   Call &&
                   Life.Run.instruction(Look.At).Kind == facts::Op::Size &&
                   Life.Run.instruction(Call).Kind == facts::Op::CallLibrary);
         }));
}

/// `auto C = Pool.take(); ...; Pool.put(C);` borrows, and queues no work. Errs
/// towards no queue.
static bool givesBack(const Graph &G, EventId Put,
                      llvm::ArrayRef<EventId> Takes) {
  return llvm::any_of(Takes, [&](EventId Take) {
    return G[Take].Task == G[Put].Task && G[Take].Rank < G[Put].Rank &&
           G[Take].At.Frame != G[Put].At.Frame;
  });
}

/// A table that a worker prunes in the course of a job is not its queue.
static void dropTables(const Graph &G, std::vector<WorkQueue> &Queues) {
  llvm::BitVector Served(G.Loops.size());
  for (const WorkQueue &Queue : Queues)
    Served.set(G[Queue.Take].Loop);
  llvm::erase_if(Queues, [&](const WorkQueue &Inner) {
    LoopId Around = G.Loops[G[Inner.Take].Loop].Outer;
    while (Around != None && !Served[Around])
      Around = G.Loops[Around].Outer;
    return G[Inner.Take].is(Act::Pop) && Around != None;
  });
}

std::vector<WorkQueue> findQueues(const Lifecycle &Life) {
  const Graph &G = Life.G;
  PlaceIndex<EventId> Puts;
  PlaceIndex<EventId> Takes;
  EventList ByThreads;
  for (EventId Id : G.Order)
    if (isPut(G[Id])) {
      Puts.add(Id, G[Id].Objects);
    } else if (isTake(G[Id])) {
      Takes.add(Id, G[Id].Objects);
      if (Life.isSpawned(G[Id].Task))
        ByThreads.push_back(Id);
    }
  std::vector<WorkQueue> Queues;
  PlaceIndex<TaskId> Workers;
  for (EventId Take : ByThreads) {
    const Event &E = G[Take];
    if (!takesWork(Life, Take) ||
        llvm::is_contained(Workers.find(E.Objects), E.Task))
      continue;
    WorkQueue Queue{E.Task, Take, {}, {}};
    auto Rivals = Takes.find(E.Objects);
    auto Givers = Puts.find(E.Objects);
    llvm::SmallDenseSet<TaskId> Borrowers;
    for (EventId Put : Givers)
      if (givesBack(G, Put, Rivals))
        Borrowers.insert(G[Put].Task);
    for (EventId Put : Givers)
      if (G[Put].Task != E.Task && !Borrowers.contains(G[Put].Task) &&
          (G[Put].Task != Execution::MainTask ||
           Life.mayHaveBegun(E.Task, Put)))
        Queue.Puts.push_back(Put);
    if (Queue.Puts.empty())
      continue;
    findStops(Life, Queue);
    Queue.Sentinel = findSentinel(Life, Queue);
    Queues.push_back(std::move(Queue));
    Workers.add(E.Task, E.Objects);
  }
  dropTables(G, Queues);
  for (WorkQueue &Ring : findCursorQueues(Life))
    if (llvm::none_of(Queues, [&](const WorkQueue &Known) {
          return Known.Worker == Ring.Worker;
        })) {
      findStops(Life, Ring);
      Queues.push_back(std::move(Ring));
    }
  return Queues;
}

bool needsLastItem(const Lifecycle &Life, const WorkQueue &Queue,
                   EventId Stop) {
  const Graph &G = Life.G;
  const Event &Take = G[Queue.Take];
  if (Take.is(Role::Receive))
    return Take.Model->WaitsForItem && Take.isUntimed();
  return Life.anyEvent(Queue.Worker, [&](EventId Id) {
    if (!G[Id].is(Role::Await) || !G[Id].isUntimed() ||
        !G.isInLoop(Id, Take.Loop))
      return false;
    EventId Look = G.testOfWait(Id);
    auto IsOfQueue = [&](const Test &T) {
      return overlap(T.Places, Take.Objects);
    };
    auto SeesStop = [&](EventId Guard) {
      return G[Guard].At.Frame == G[Id].At.Frame &&
             anyTest(*G[Guard].When, [&](const Test &T) {
               return overlap(T.Places, G[Stop].Objects);
             });
    };
    return Look != None && anyTest(*G[Look].When, IsOfQueue) &&
           !SeesStop(Look) && G.findGuard(Look, SeesStop) == None;
  });
}

EventId findBlindExit(const Lifecycle &Life, TaskId Thread) {
  const Graph &G = Life.G;
  PlaceList Fed;
  for (EventId Id : G.Spans[Thread].Events) {
    if (!G[Id].is(Role::Await) || G[Id].Loop == None || !G[Id].isUntimed())
      continue;
    EventId Test = G.testOfWait(Id);
    if (Test == None)
      continue;
    for (const Alternative &Tests : *G[Test].When)
      for (const lifecycle::Test &T : Tests)
        for (PlaceId Cell : T.Places)
          if (!Life.Touched.holdsConstants(Cell) &&
              llvm::any_of(Life.Touched.writers(Cell), [&](Site At) {
                return Life.Duties[Life.Run.taskAt(At)].FromRequest;
              }))
            Fed.push_back(Cell);
  }
  auto LooksAtFed = [&](EventId Id) {
    return implies(*G[Id].When,
                   [&](const Test &T) { return overlap(T.Places, Fed); });
  };
  for (EventId Id : G.Spans[Thread].Events)
    if (const Event &E = G[Id];
        !Fed.empty() && E.Leaves && E.Otherwise != None &&
        E.Loop == G.outermostLoop(Id) && Life.isOnShutdown(Id) &&
        G.Previous.has(Id, Edge::Wake) && !LooksAtFed(Id) &&
        G.findGuard(Id, LooksAtFed) == None)
      return Id;
  return None;
}

} // namespace shutdown_tidy::lifecycle
