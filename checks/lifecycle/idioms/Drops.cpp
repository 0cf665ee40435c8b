//===- Drops.cpp - Where work that was handed over is lost ----------------===//

#include "lifecycle/idioms/Drops.h"
#include "lifecycle/narrate/Describe.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

bool isWokenByRequests(const Lifecycle &Life, const Waits &Over,
                       TaskId Thread) {
  return Life.anyEvent(Thread, [&](EventId Id) {
    const Event &Wait = Life[Id];
    return Wait.is(Role::Await) && Wait.Loop != None &&
           Wait.Time.Kind == Bound::None &&
           llvm::any_of(Life.G.Previous[Id], [&](Edge In) {
             return In.Kind == Edge::Wake &&
                    Life.Duties[Life[In.To].Task].FromRequest &&
                    !Over.awaitsOutcome(In.To);
           });
  });
}

bool runsCutLoop(const Lifecycle &Life, TaskId Thread) {
  return llvm::any_of(Life.Hosts, [&](const Host &H) {
    return H.Serves && H.Kind == models::TypeKind::EventLoop &&
           llvm::any_of(H.Starts,
                        [&](EventId Id) { return Life[Id].Task == Thread; }) &&
           llvm::any_of(H.Stops, [&](EventId Id) {
             return Life[Id].is(Role::Cut) && Life.isShutdownStep(Id);
           });
  });
}

bool finishesShutdown(const Lifecycle &Life, TaskId Thread) {
  auto EndsMain = [&](Edge Out) {
    return Out.Kind == Edge::Wake && Life[Out.To].Task == Execution::MainTask;
  };
  return Life.anyEvent(Thread, [&](EventId Stop) {
    return Life[Stop].isStop() && Life.isShutdownStep(Stop) &&
           llvm::any_of(Life.G.Next[Stop], EndsMain) &&
           Life.anyEvent(Thread, [&](EventId Id) {
             const Event &E = Life[Id];
             bool Finishes =
                 E.isAny(Role::Join, Role::Store) ||
                 (E.is(Role::Wait) && Life.hostsAt(E.Objects).empty());
             return Finishes && !E.Uncertain && Life.G.dominates(Stop, Id);
           });
  });
}

bool mayBeLeft(const Lifecycle &Life, const Waits &Over, EventId Put,
               EventId End) {
  if (Over.awaitsOutcome(Put))
    return false;
  if (Life.seesWholeShutdown())
    return true;
  // With no request to stop in view, only a stop that follows at once is sure.
  return Life.isComplete() && Life.G.after(Put, Edge::InTask, [&](EventId Id) {
    return Life[Id].mayIdle();
  })[End];
}

EventId findClearing(const Lifecycle &Life, const Waits &Over,
                     const WorkQueue &Queue) {
  for (EventId Clear : Life.G.all(Act::Destroy))
    if (Life.isOnShutdown(Clear) && Life.Duties[Life[Clear].Task].Controls &&
        Life.seesWholeShutdown() &&
        !isImplicitDestruction(Life.Run, Life[Clear].At) &&
        overlap(Life.Run.operand(Life[Clear].At, 0).places(),
                Life[Queue.Take].Objects) &&
        !Over.isOver(Queue.Worker, Clear) &&
        mayBeLeft(Life, Over, Queue.Puts.front(), Clear))
      return Clear;
  return None;
}

/// The steps of the shutdown that throw away what \p Send gave to \p Holders.
static EventList findDiscards(const Lifecycle &Life, EventId Send,
                              llvm::ArrayRef<PlaceId> Holders) {
  EventList Found;
  for (EventId Id : Life.G.all(Role::Discard))
    if (overlap(Holders, Life.Run.Places.identity(Life[Id].Objects)))
      Found.push_back(Id);
  // To stop a loop that serves nothing drops the jobs that requests gave it.
  const Duty &Sender = Life.Duties[Life[Send].Task];
  for (HostId Id :
       Sender.FromRequest ? Life.hostsAt(Life[Send].Objects) : HostList())
    if (const Host &Loop = Life.Hosts[Id];
        !Loop.Serves && !llvm::is_contained(Sender.Hosts, Id))
      llvm::copy_if(Loop.Stops, std::back_inserter(Found),
                    [&](EventId Stop) { return Life[Stop].is(Role::Cut); });
  llvm::erase_if(Found, [&](EventId Id) { return !Life.isShutdownStep(Id); });
  return Found;
}

/// The events that may wait until \p Holders have dealt with \p Send.
static EventList findFlushes(const Lifecycle &Life, const Waits &Over,
                             EventId Send, llvm::ArrayRef<PlaceId> Holders) {
  EventList Found;
  for (EventId Id : Life.G.all(Role::Wait, Role::InFlight, Act::Unseen))
    if (Life[Id].is(Act::Unseen)
            ? Life.isShutdownStep(Id)
            : overlap(Holders, Life.Run.Places.identity(Life[Id].Objects)))
      Found.push_back(Id);
  // A flush does nothing for what the requests send after it.
  TaskId Sender = Life[Send].Task;
  if (Life.kindOf(Holders) == models::TypeKind::Producer &&
      !Life.Duties[Sender].Handles.empty())
    llvm::erase_if(Found, [&](EventId Id) {
      return Life[Id].is(Role::Wait) && Life.isShutdownStep(Id) &&
             !Over.isOver(Sender, Id) &&
             Life.G.precedes(Id, Over.waitsFor(Sender));
    });
  return Found;
}

/// Whether \p Discard only interrupts, and the jobs never look for that.
static bool spares(const Lifecycle &Life, const Event &Discard,
                   llvm::ArrayRef<TaskId> Jobs) {
  return Discard.Model && Discard.Model->Interrupts &&
         llvm::none_of(Jobs, [&](TaskId Job) {
           return Life.anyEvent(Job, [&](EventId Id) {
             return Life[Id].isAny(Role::Sleep, Role::Await, Role::Join) &&
                    Life[Id].Model->Library == Discard.Model->Library;
           });
         });
}

std::optional<Drop> findDrop(const Lifecycle &Life, const Waits &Over,
                             EventId Send, llvm::ArrayRef<EventId> Exits) {
  PlaceList Holders = Life.Run.Places.ancestry(Life[Send].Objects);
  EventList Ends = findDiscards(Life, Send, Holders);
  if (Ends.empty() && Life.kindOf(Holders) == models::TypeKind::Producer)
    Ends.append(Exits.begin(), Exits.end());
  if (Ends.empty())
    return std::nullopt;
  EventList Flushes = findFlushes(Life, Over, Send, Holders);
  EventSet Flushed = Life.G.after(Flushes);
  const Targets *Jobs = Life.Run.targets(Life[Send].At);
  for (EventId End : Ends) {
    auto IsUnordered = [&](EventId Flush) {
      return !Life.Duties[Life[Flush].Task].Controls ||
             (Life[End].isExit() && Life[Flush].Task == Execution::CleanupTask);
    };
    auto IsOver = [&](TaskId Job) { return Over.isOver(Job, End); };
    if (!Flushed[End] && llvm::none_of(Flushes, IsUnordered) &&
        mayBeLeft(Life, Over, Send, End) &&
        !(Jobs && (spares(Life, Life[End], Jobs->Launched) ||
                   llvm::any_of(Jobs->Launched, IsOver))))
      return Drop{End, Ends.front()};
  }
  return std::nullopt;
}

} // namespace shutdown_tidy::lifecycle
