//===- Drops.cpp - Where work that was handed over is lost ----------------===//

#include "lifecycle/idioms/Drops.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

bool isWokenByRequests(const Lifecycle &Life, const Order &Ordered,
                       TaskId Thread) {
  // `while (Idle.size() >= Least) wait(); Idle.push(connect());` tops up a
  // pool, and has accepted no work.
  auto Refills = [&](EventId Wait) {
    EventId Look = Life.G.testOfWait(Wait);
    return Look != None && anyTest(*Life[Look].When, [&](const Test &T) {
             return T.Kind == Test::Size &&
                    Life.anyEvent(Thread, [&](EventId Id) {
                      return Life[Id].is(Act::Push) &&
                             overlap(Life[Id].Objects, T.Places);
                    });
           });
  };
  return Life.anyEvent(Thread, [&](EventId Id) {
    const Event &Wait = Life[Id];
    return Wait.is(Role::Await) && Wait.Loop != None && !Refills(Id) &&
           Wait.Time.Kind == Bound::None &&
           llvm::any_of(Life.G.Previous[Id], [&](Edge In) {
             return In.Kind == Edge::Wake &&
                    Life.Duties[Life[In.To].Task].FromRequest &&
                    !Ordered.awaitsOutcome(In.To);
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

bool mayBeLeft(const Lifecycle &Life, const Order &Ordered, EventId Put,
               EventId End) {
  if (Ordered.awaitsOutcome(Put))
    return false;
  if (Life.seesWholeShutdown())
    return true;
  // With no request to stop in view, only a stop that follows at once is sure.
  return Life.hasMain() && Life.G.after(Put, Edge::InTask, [&](EventId Id) {
    return Life[Id].mayIdle();
  })[End];
}

PlaceIndex<EventId> findClearings(const Lifecycle &Life) {
  const Execution &Run = Life.Run;
  PlaceIndex<EventId> Found;
  for (EventId Id : Life.G.all(Act::Destroy))
    if (const Event &E = Life[Id]; Life.isOnShutdown(Id) &&
                                   Life.controls(E.Task) &&
                                   !Run.isImplicitDestruction(E.At))
      Found.add(Id, Run.operand(E.At, 0).places());
  return Found;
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
static EventList findFlushes(const Lifecycle &Life, const Order &Ordered,
                             EventId Send, llvm::ArrayRef<PlaceId> Holders) {
  EventList Found;
  for (EventId Id : Life.G.all(Role::Wait, Role::InFlight, Act::Unseen))
    if (Life[Id].is(Act::Unseen)
            ? Life.isShutdownStep(Id)
            : overlap(Holders, Life.Run.Places.identity(Life[Id].Objects)))
      Found.push_back(Id);
  // A flush does nothing for what the requests send after it.
  TaskId Sender = Life[Send].Task;
  if (Life.Run.kindOf(Holders) == models::TypeKind::Producer &&
      !Life.Duties[Sender].Handles.empty())
    llvm::erase_if(Found, [&](EventId Id) {
      return Life[Id].is(Role::Wait) && Life.isShutdownStep(Id) &&
             Ordered.finishedBefore(Sender, Id).isBroken() &&
             Life.G.precedes(Id, Ordered.waitsFor(Sender));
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

std::optional<Drop> findDrop(const Lifecycle &Life, const Order &Ordered,
                             EventId Send, llvm::ArrayRef<EventId> Exits) {
  PlaceList Holders = Life.Run.Places.ancestry(Life[Send].Objects);
  EventList Ends = findDiscards(Life, Send, Holders);
  if (Ends.empty() && Life.Run.kindOf(Holders) == models::TypeKind::Producer)
    Ends.append(Exits.begin(), Exits.end());
  if (Ends.empty())
    return std::nullopt;
  EventList Flushes = findFlushes(Life, Ordered, Send, Holders);
  llvm::ArrayRef<TaskId> Jobs = Life.launchedAt(Send);
  std::optional<Drop> Worst;
  for (EventId End : Ends) {
    if (!mayBeLeft(Life, Ordered, Send, End) ||
        (!Jobs.empty() && spares(Life, Life[End], Jobs)))
      continue;
    Answer Flushed = Answer::broken();
    for (EventId Flush : Flushes)
      if (const Event &E = Life[Flush];
          !Life.controls(E.Task) || Life.G.precedes(Flush, End) ||
          (Life[End].isExit() && E.Task == Execution::CleanupTask))
        Flushed |= E.is(Act::Unseen) ? Answer::unknown(E.Why) : Answer::holds();
    for (TaskId Job : Jobs)
      Flushed |= Ordered.finishedBefore(Job, End);
    if (!Flushed.isHeld())
      Worst = Drop{End, Ends.front(), Flushed};
    if (Flushed.isBroken())
      break;
  }
  return Worst;
}

} // namespace shutdown_tidy::lifecycle
