//===- SignalMasks.cpp - Which threads a signal can go to -----------------===//

#include "lifecycle/idioms/SignalMasks.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

constexpr unsigned Inherited = Edge::InTask | Edge::Launch;

/// Whether the set that \p Call is given may have the stop signal at that time.
static bool mayName(const Lifecycle &Life, EventId Call) {
  auto Names = [&](EventId Id) {
    ValueSet Signals = Life.signalsOf(Id);
    return Signals.hasNumber(Life.Shutdown.Signal) ||
           Signals.has(Atom::Unknown);
  };
  PlaceList Set =
      Life.Run.Places.identity(LibraryCall(Life.Run, Life[Call].At)
                                   .values(Life[Call].Model->SignalsFrom)
                                   .places());
  bool IsBuiltInView = false;
  for (EventId Add : Life.G.all(Role::AddSignal)) {
    if (!overlap(Life[Add].Objects, Set))
      continue;
    IsBuiltInView = true;
    if (!Names(Add) || !Life.G.reaches(Add, Call, Inherited))
      continue;
    if (llvm::none_of(Life.G.all(Role::RemoveSignal), [&](EventId Remove) {
          return overlap(Life[Remove].Objects, Set) && Names(Remove) &&
                 Life.G.dominates(Add, Remove) &&
                 Life.G.dominates(Remove, Call);
        }))
      return true;
  }
  return !IsBuiltInView && (!Set.empty() || Names(Call));
}

/// Where \p Start really happens. A function's static is made at its first use,
/// although the graph has it ahead of `main`.
static EventId timeOf(const Lifecycle &Life, EventId Start, EventId Otherwise) {
  const Execution &Run = Life.Run;
  Site Outer = Life[Start].At;
  while (Outer && !Run.Frames[Outer.Frame].Fn->Lazy)
    Outer = Run.Frames[Outer.Frame].Caller;
  if (!Outer)
    return Start;
  for (EventId Id : Life.G.Spans[Execution::MainTask].Events)
    if (!Run.seenFrom(Outer.Frame, Life[Id].At) &&
        llvm::any_of(Life[Id].Objects, [&](PlaceId Object) {
          return Run.Places[Run.Places.outermost(Object)].Made.Frame ==
                 Outer.Frame;
        }))
      return Id;
  return Otherwise;
}

/// The calls that start threads, which inherit the caller's mask.
static EventList findThreadStarts(const Lifecycle &Life) {
  EventList Starts;
  for (EventId Id : Life.G.all(Role::Spawn, Role::Start))
    if (Life[Id].is(Role::Spawn) || Life[Id].Model->MakesThreads)
      Starts.push_back(Id);
  return Starts;
}

/// Whether the event's call has the role \p Does too. One that starts a thread
/// and blocks signals does so for that thread.
static bool alsoDoes(const Lifecycle &Life, EventId Id, Role Does) {
  return llvm::any_of(LibraryCall(Life.Run, Life[Id].At).entries(),
                      [&](const auto *Entry) { return Entry->Does == Does; });
}

static void checkWait(const Lifecycle &Life, const Order &Ordered,
                      EventId Taker, llvm::ArrayRef<EventId> Blocks,
                      std::vector<MaskFault> &Found) {
  const Graph &G = Life.G;
  EventSet Blocked = G.after(Blocks, Inherited);
  auto BlockedAt = [&](EventId At) {
    if (Blocked[At])
      return Answer::holds();
    for (EventId Id : G.all(Act::Unseen))
      if (G.precedes(Id, At, Inherited))
        return Answer::unknown(G[Id].Why);
    return Answer::broken();
  };
  // The main thread may block it only once it has started the thread that
  // waits.
  bool MainBlocks = llvm::any_of(
      Blocks, [&](EventId Id) { return G[Id].Task == Execution::MainTask; });
  Answer Own = BlockedAt(Taker);
  if (Own.isHeld() && !MainBlocks)
    Own = BlockedAt(G.Spans[G[Taker].Task].Entry);
  Found.push_back({MaskFault::Unblocked, Own, Taker, Taker});
  for (EventId Start : Own.isBroken() ? EventList() : findThreadStarts(Life)) {
    // A thread that starts after the signal cannot get it.
    if ((Life.isOnShutdown(Start) && !Life.Shutdown.WithoutSignal[Start]) ||
        alsoDoes(Life, Start, Role::BlockSignals))
      continue;
    Answer Masked = BlockedAt(timeOf(Life, Start, Taker));
    for (TaskId Thread :
         Masked.isHeld() ? llvm::ArrayRef<TaskId>() : Life.launchedAt(Start))
      Masked |=
          llvm::any_of(Blocks, [&](EventId Id) { return G[Id].Task == Thread; })
              ? Answer::holds()
              : Ordered.finishedBefore(Thread, G.dominator(Taker)) &
                    Answer::of(
                        llvm::none_of(Life.joinsOf(Thread), [&](EventId Join) {
                          return Life.isOnShutdown(Join);
                        }));
    Found.push_back({MaskFault::Unblocked, Masked, Taker, Start});
  }
}

static void checkHandler(const Lifecycle &Life, EventId Install,
                         llvm::ArrayRef<EventId> Blocks,
                         std::vector<MaskFault> &Found) {
  const Graph &G = Life.G;
  const auto *Block = llvm::find_if(Blocks, [&](EventId Id) {
    return G[Id].Task == Execution::MainTask && !G[Id].Uncertain &&
           Life.signalsOf(Id).hasNumber(Life.Shutdown.Signal) &&
           (G[Id].Guard == None || G.dominates(G[Id].Guard, Install)) &&
           !Life.isOnShutdown(Id) &&
           llvm::all_of(findThreadStarts(Life),
                        [&](EventId Start) { return G.dominates(Id, Start); });
  });
  if (Block == Blocks.end())
    return;
  Answer Arrives = Answer::broken();
  for (EventId Id : G.all(Role::UnblockSignals, Act::Unseen))
    if (G[Id].is(Act::Unseen))
      Arrives |= Answer::unknown(G[Id].Why);
    else if (G[Id].At.key() != G[*Block].At.key() &&
             (!G[Id].Model->SignalsFrom || mayName(Life, Id)))
      Arrives = Answer::holds();
  // A library that was started earlier may have threads of its own.
  for (EventId Id : G.all(Role::Start, Role::Send))
    if (!G.dominates(*Block, Id))
      Arrives |= Answer::unknown({DoubtKind::UnmodelledCall, G[Id].At});
  Found.push_back({MaskFault::Blocked, Arrives, Install, *Block});
}

std::vector<MaskFault> findMaskFaults(const Lifecycle &Life,
                                      const Order &Ordered) {
  const Graph &G = Life.G;
  std::vector<MaskFault> Found;
  if (!Life.hasMain() || Life.Shutdown.Cause != ShutdownPath::StopSignal)
    return Found;
  EventList Blocks;
  llvm::copy_if(G.all(Role::BlockSignals), std::back_inserter(Blocks),
                [&](EventId Id) {
                  return !alsoDoes(Life, Id, Role::Spawn) && mayName(Life, Id);
                });
  auto NeedsMask = [&](Trigger T) {
    return G[T.Call].Model->NeedsMask ||
           llvm::any_of(G[T.Call].Objects, [&](PlaceId Id) {
             return Life.Run.Places[Id].Opens == models::Descriptor::Signals;
           });
  };
  // With both a handler and a wait, the signal has somewhere to go either way.
  llvm::ArrayRef<Trigger> Triggers = Life.Shutdown.Triggers;
  bool IsHandled = llvm::any_of(G.all(Role::HandleSignal), [&](EventId Id) {
    return Life.signalsOf(Id).hasNumber(Life.Shutdown.Signal) &&
           !Life.isOnShutdown(Id) && !Life.launchedAt(Id).empty();
  });
  if (!IsHandled && llvm::all_of(Triggers, NeedsMask))
    checkWait(Life, Ordered, Triggers.front().Call, Blocks, Found);
  else if (llvm::all_of(Triggers, [&](Trigger T) {
             return G[T.Call].is(Role::HandleSignal);
           }))
    checkHandler(Life, Triggers.front().Call, Blocks, Found);
  return Found;
}

} // namespace shutdown_tidy::lifecycle
