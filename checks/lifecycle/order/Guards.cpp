//===- Guards.cpp - Whether a wait is on every path that needs it ---------===//
//
// The must side of the order. A wait under a branch still counts if the other
// side is taken only when there is nothing to wait for.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether \p T, which skips \p Wait, is about the thing that is waited for.
/// Errs towards yes, which turns a doubt into a pass and never makes a finding.
bool Order::belongsTo(const Test &T, EventId Guard, EventId Wait) const {
  const Execution &Run = Life.Run;
  const Event &W = G[Wait];
  // The starts of what it waits for.
  EventList Starts;
  llvm::SmallVector<TaskId, 2> Awaited;
  for (Edge In : G.Previous[Wait])
    if (In.Kind == Edge::Finish) {
      Awaited.push_back(G[In.To].Task);
      Starts.append(G.Spans[Awaited.back()].Launches);
    }
  for (HostId H : W.is(Act::Test) ? HostList() : Life.hostsAt(W.Objects))
    Starts.append(Life.Hosts[H].Starts);
  // `if (Tls) T = std::thread(...); ... if (Tls) T.join();`
  auto TestsSame = [&](EventId Earlier) {
    return anyTest(*G[Earlier].When, [&](const Test &Other) {
      return Other.At.key() == T.At.key() ||
             (!T.Places.empty() && Other.Places == T.Places);
    });
  };
  if (llvm::any_of(Starts, [&](EventId Start) {
        return G.findGuard(Start, TestsSame) != None;
      }))
    return true;

  switch (T.Kind) {
  case Test::Size:
  case Test::Token:
  case Test::Clock:
    return true;
  case Test::Result:
    // `if (T.joinable())`, `if (T.get_id() != std::this_thread::get_id())`
    return Life.isResultOf(T, {Role::InFlight, Role::Await, Role::ThreadId}) ||
           overlap(Run.Places.ancestry(Life.receiverOf(T)),
                   Run.Places.ancestry(W.Objects)) ||
           llvm::any_of(Starts, [&](EventId Start) {
             return G[Start].At.key() == T.At.key();
           });
  case Test::Cell:
    break;
  default:
    return false;
  }
  // `if (Server) Server->stop();`
  if (!Run.instruction(T.At).is(facts::Integral) ||
      overlap(T.Places, W.Objects))
    return true;
  // `if (Stopped.exchange(true)) return;`, and `Running = true;` beside the
  // start.
  return llvm::any_of(Life.Touched.writers(T.Places.front()), [&](Site Write) {
    if (Run.instruction(Write).is(facts::Initializes))
      return false;
    auto IsBeside = [&](EventId Id) {
      return Run.Frames[Write.Frame].Depth > 1 &&
             Run.seenFrom(Run.inCallersOf(G[Id].At.Frame, Write).Frame,
                          G[Id].At);
    };
    bool IsState = Life.Touched.holdsConstants(T.Places.front()) &&
                   Run.taskAt(Write) == Execution::MainTask &&
                   Run.Frames[Write.Frame].Depth > 1;
    return IsState || llvm::is_contained(Awaited, Run.taskAt(Write)) ||
           IsBeside(Guard) || llvm::any_of(Starts, IsBeside);
  });
}

/// Whether \p Wait is skipped at \p Guard only if there is nothing to wait for.
bool Order::isOwnGuard(EventId Guard, EventId Wait) const {
  auto [Known, IsNew] = OwnGuards.try_emplace({Guard, Wait});
  if (IsNew)
    Known->second = implies(*G[G[Guard].Otherwise].When, [&](const Test &T) {
      return belongsTo(T, Guard, Wait);
    });
  return Known->second;
}

/// Whether \p At is reached only where one of \p Waits has nothing to wait for,
/// as the members' destructors are after `if (!Server) return;`.
bool Order::isExcused(llvm::ArrayRef<EventId> Waits, EventId At) const {
  auto SkipsWait = [&](EventId Skip) {
    EventId Guard = G[Skip].Otherwise;
    return Guard != None && !G[Guard].Leaves && !G[Skip].Leaves &&
           llvm::any_of(G.dominatedBy(Guard, Waits), [&](EventId Wait) {
             TaskId Waiter = G[Wait].Task;
             return Wait != Guard && Waiter == G[Guard].Task &&
                    (Waiter == G[At].Task || Life.controls(Waiter)) &&
                    (Life.isOnShutdown(Wait) || !Life.isOnShutdown(At)) &&
                    isOwnGuard(Guard, Wait);
           });
  };
  return !Waits.empty() && G.findGuard(At, SkipsWait) != None;
}

/// The branch in the task of \p Wait that leads past it and past \p Others.
Doubt Order::branchAround(EventId Wait, EventId At,
                          llvm::ArrayRef<EventId> Others) const {
  const ShutdownPath &Path = Life.Shutdown;
  // `for (auto &Part : Parts) Part->stop();` in an order that is not known: one
  // part's wait comes before another's step only if its trip does.
  for (LoopId L = G[Wait].Loop; L != None; L = G.Loops[L].Outer)
    if (const Loop &Around = G.Loops[L];
        Around.IsWalk && G.isInLoop(At, L) && !G.reaches(Wait, At, Edge::Flow))
      return {
          DoubtKind::UnknownOrder,
          {Around.Frame,
           Life.Run.Frames[Around.Frame].Fn->Blocks[Around.Block].Condition}};
  for (EventId Guard = G[Wait].Guard;
       Guard != None && G[Guard].Task == G[Wait].Task &&
       !G.dominates(Guard, At);
       Guard = G[Guard].Guard) {
    EventId Skip = G[Guard].Otherwise;
    // A loop's test holds in the end, and a loop over nothing has nothing to
    // do.
    if (Skip == None || G[Guard].Leaves || G[Skip].Leaves ||
        Path.Failing[Skip] ||
        (Life.isOnShutdown(Wait) && !Life.isOnShutdown(Skip)) ||
        !G.dominatedBy(Skip, Others).empty() || isOwnGuard(Guard, Wait))
      continue;
    return {DoubtKind::ConditionalWait, G[Guard].At};
  }
  return {};
}

/// The branch by which \p At can be reached without \p Wait or one of \p
/// Others. A wait on another thread is as sure as the join of that thread.
Doubt Order::conditionOf(EventId Wait, EventId At,
                         llvm::ArrayRef<EventId> Others) const {
  Doubt Why = branchAround(Wait, At, Others);
  TaskId Waiter = G[Wait].Task;
  if (Why || Waiter == G[At].Task || !Life.isSpawned(Waiter))
    return Why;
  EventList Joins = G.inTreeOrder(Life.joinsOf(Waiter));
  for (EventId Join : Joins) {
    if (G[Join].Task != G[At].Task || !G.reaches(Join, At, Edge::InTask))
      continue;
    Why = branchAround(Join, At, Joins);
    if (!Why)
      return {};
  }
  auto IsJoin = [&](EventId Id) { return llvm::is_contained(Joins, Id); };
  return Why && !G.after(Wait, Edge::All, IsJoin)[At] ? Why : Doubt();
}

} // namespace shutdown_tidy::lifecycle
