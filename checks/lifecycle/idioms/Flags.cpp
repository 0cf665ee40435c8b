//===- Flags.cpp - Stop and readiness flags, as against data --------------===//

#include "lifecycle/idioms/Flags.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

Flags::Flags(const Lifecycle &Life, llvm::ArrayRef<Readiness> Signals)
    : Life(Life), G(Life.G), Signals(Signals),
      WaitingLoops(
          G.loopsAround(G.all(Role::Sleep, Role::Await, Role::Poll,
                              Role::Receive, Role::AwaitInput, Role::Accept))) {
  for (EventId Id : G.all(Act::Write))
    if (G[Id].Loop != None || Life.Duties[G[Id].Task].FromRequest)
      for (PlaceId Cell : G[Id].Objects)
        Recurring[Cell].push_back(Id);
  auto EndsWait = [&](Edge Out) {
    return Out.Kind == Edge::Wake &&
           (!G[Out.To].is(Act::Test) || endsService(Out.To));
  };
  for (EventId Id : G.Order)
    if (const Event &E = G[Id];
        E.isAny(Act::Push, Role::Send) || G.Next.has(Id, Edge::Launch))
      Handovers.push_back(Id);
    else if (E.isStop() || E.isExit() || E.isAny(Role::Join, Role::Close) ||
             llvm::any_of(G.Next[Id], EndsWait))
      Advances.push_back(Id);
}

/// A count or a setting; away from the shutdown, also a state that moves among
/// several values as the program works.
bool Flags::isData(PlaceId Cell, bool OnShutdown) const {
  const Execution &Run = Life.Run;
  const facts::Variable *Declared = Run.variableOf(Cell);
  if (!Declared || Declared->Boolean)
    return false;
  auto IsState = [](const Atom &A) { return A.isNumber() && A.Amount != 0; };
  return (!OnShutdown &&
          llvm::count_if(Run.Places[Cell].Contents, IsState) > 1) ||
         !Life.Touched.holdsConstants(Cell);
}

/// Whether the program's work undoes the write, as in a handshake or a game's
/// rounds. A stop is for good. For a step of the shutdown only the reader's own
/// `if (Reload) { Reload = false; ... }` counts.
bool Flags::isTakenBack(EventId Write, PlaceId Cell, bool IsStep) const {
  auto Found = Recurring.find(Cell);
  return Found != Recurring.end() &&
         llvm::any_of(Found->second, [&](EventId Undo) {
           // `if (...) Strict = true; else Strict = false;` works out a
           // setting.
           if (G[Undo].At.Frame == G[Write].At.Frame &&
               G[Undo].Value != G[Write].Value &&
               !G.reaches(Undo, Write, Edge::Flow) &&
               !G.reaches(Write, Undo, Edge::Flow))
             return true;
           if (EventId Guard = G[Undo].Guard;
               IsStep && (Guard == None || G[Undo].Task == G[Write].Task ||
                          !anyTest(*G[Guard].When, [&](const Test &T) {
                            return Life.isWokenBy(T, Write);
                          })))
             return false;
           // `main` may start its workers over after a signal, in a loop.
           return G[Undo].Value != G[Write].Value &&
                  (G[Undo].Task != Execution::MainTask ||
                   G[Write].Task != Execution::MainTask ||
                   Life.Shutdown.WithoutSignal[Write]);
         });
}

/// Whether only the start-up, or a thread as it begins, gives the cell another
/// value. What the work sets both ways is a connection's state, or `Dirty`.
bool Flags::isOneWay(EventId Write, PlaceId Cell) const {
  const Execution &Run = Life.Run;
  return llvm::all_of(Life.Touched.writers(Cell), [&](Site Other) {
    const facts::Instruction &I = Run.instruction(Other);
    const Frame &F = Run.Frames[Other.Frame];
    const ControlFlow &Flow = Run.flowOf(Other.Frame);
    bool AtStart = F.Depth <= 2;
    for (BlockId B = Flow.blockOf(Other.Reg); AtStart && B != None && B != 0;
         B = Flow.dominator(B))
      AtStart = Flow.loopOf(B) == None;
    return I.is(facts::Initializes) || I.Kind != facts::Op::Store ||
           Run.operand(Other, 1).number() == G[Write].Value ||
           (!F.InSeveralTasks && !Life.Duties[F.Task].FromRequest &&
            (F.Task == Execution::MainTask || AtStart));
  });
}

/// Whether it is an option of one connection, or one that the start-up sets by
/// the same line.
bool Flags::isSetting(EventId Write, PlaceId Cell) const {
  TaskId Maker = Life.Run.makerOf(Cell);
  return (Maker != None && Maker != Execution::MainTask) ||
         llvm::any_of(G.all(Act::Write), [&](EventId Other) {
           return &Life.Run.instruction(G[Other].At) ==
                      &Life.Run.instruction(G[Write].At) &&
                  Life.Shutdown.Unarmed[Other] && !G[Other].Uncertain;
         });
}

/// Whether the test ends a wait, or a loop that lasts; a helper's walk over its
/// data does not.
bool Flags::endsService(EventId Test) const {
  LoopId L = G[Test].Loop;
  if (!G[Test].LeadsOut || L == None || WaitingLoops[L])
    return G[Test].LeadsOut;
  L = G.outermostLoop(Test);
  return L == G[Test].Loop || llvm::is_contained(G.Loops[L].Exits, Test);
}

/// Whether work is turned away on the test, or the shutdown moves on.
bool Flags::changesCourse(EventId Test) const {
  auto Guards = [&](EventId Side, llvm::ArrayRef<EventId> Events) {
    if (Side == None)
      return false;
    // The events are in execution order.
    Events = {
        llvm::partition_point(
            Events, [&](EventId Id) { return G[Id].Rank < G[Side].Rank; }),
        Events.end()};
    return llvm::any_of(Events, [&](EventId Id) {
      return G.dominates(Side, Id) && G[Id].Task == G[Side].Task;
    });
  };
  return Life.Duties[G[Test].Task].FromRequest || Guards(Test, Handovers) ||
         Guards(G[Test].Otherwise, Handovers) || Guards(Test, Advances);
}

/// Whether a constructor gives a field of its class a first value.
static bool isConstruction(const Execution &Run, Site Write, PlaceId Cell) {
  auto IsOwner = [&](PlaceId Object) {
    ClassRef Made = Run.Places[Object].Class;
    for (PlaceId Part = Cell; Made && Part != None;
         Part = Run.Places[Part].Parent)
      if (derivesFrom(Run.Places[Part].Class, Made->Id))
        return true;
    return false;
  };
  for (Site Call = Run.Frames[Write.Frame].Caller; Call;
       Call = Run.Frames[Call.Frame].Caller)
    if (Run.instruction(Call).is(facts::Constructs) &&
        llvm::any_of(Run.operand(Call, 0).places(), IsOwner))
      return true;
  return false;
}

bool Flags::isFlagWrite(EventId Write, PlaceId Cell) const {
  const Event &E = G[Write];
  // The last owner of an object is mostly the one that shuts down.
  if (E.Uncertain && !(Life.isOnShutdown(Write) && Life.controls(E.Task)))
    return false;
  if (llvm::any_of(Signals, [&](const Readiness &R) {
        return llvm::is_contained(R.Flags, Cell) && E.is(Act::Write);
      }))
    return true;
  bool InHandler = Life.taskKind(E.Task) == TaskKind::SignalHandler;
  bool IsStep = Life.Shutdown.Traced && Life.isShutdownStep(Write) &&
                !Life.Shutdown.WithoutSignal[Write];
  if (!InHandler &&
      (!E.is(Act::Write) || !E.Value || isConstruction(Life.Run, E.At, Cell)))
    return false;
  bool IsNearHandler = InHandler && Life.Run.Frames[E.At.Frame].Depth <= 2;
  auto Ends = [&](Edge Out) {
    return Out.Kind == Edge::Wake && endsService(Out.To) &&
           (Life.isOnShutdown(Write) || !InHandler);
  };
  auto Steers = [&](Edge Out) {
    return Out.Kind == Edge::Wake &&
           (changesCourse(Out.To) ||
            (IsNearHandler && Life.isShutdownStep(Out.To)));
  };
  if (llvm::none_of(G.Next[Write], Ends) &&
      !(IsStep && llvm::any_of(G.Next[Write], Steers) &&
        isOneWay(Write, Cell) && !isSetting(Write, Cell)))
    return false;
  // Nobody is left to read what a handler writes on its way to exit.
  if (InHandler)
    return !(E.Value && E.is(Act::Write) &&
             isData(Cell, /*OnShutdown=*/true)) &&
           G.reaches(Write, G.Spans[E.Task].End, Edge::InTask);
  // To put back the first value, or what may be that, is to reset the object.
  std::optional<double> First = Life.Touched.initialValue(Cell);
  return !isData(Cell, IsStep) &&
         (isOneWay(Write, Cell) || (First && First != E.Value)) &&
         !isTakenBack(Write, Cell, IsStep);
}

/// The shutdown's writes of a constant to a flag.
PlaceIndex<EventId> Flags::findOrders() const {
  PlaceIndex<EventId> Orders;
  for (EventId Id : G.all(Act::Write)) {
    if (!G[Id].Value || !Life.isShutdownStep(Id) ||
        Life.Shutdown.WithoutSignal[Id])
      continue;
    for (PlaceId Cell : G[Id].Objects)
      if (const facts::Variable *Declared = Life.Run.variableOf(Cell);
          Declared && Life.Run.instruction(G[Id].At).is(facts::Integral) &&
          !isData(Cell, /*OnShutdown=*/true) && isOneWay(Id, Cell))
        Orders.add(Id, Cell);
  }
  return Orders;
}

/// Whether a limit may hide that \p Exit tests \p Cell, or who writes that.
bool Flags::mayHideTestOf(EventId Exit, PlaceId Cell) const {
  return anyTest(*G[Exit].When, [&](const Test &T) {
    return T.Truncated || (Life.CrowdedCells.contains(Cell) &&
                           llvm::is_contained(T.Places, Cell));
  });
}

EventList Flags::findLostOrders() const {
  const PlaceIndex<EventId> Orders = findOrders();
  llvm::SmallSetVector<EventId, 2> Lost;
  for (EventId Read : G.all(Act::Read)) {
    const Event &E = G[Read];
    if (E.Loop == None)
      continue;
    auto WakesReader = [&](Edge Out) {
      return Out.Kind == Edge::Wake && G[Out.To].Task == E.Task &&
             G[Out.To].Leaves;
    };
    for (PlaceId Cell : E.Objects)
      for (EventId Order : Orders.find(Cell))
        if (G[Order].Task != E.Task &&
            llvm::none_of(G.Next[Order], WakesReader) &&
            llvm::any_of(G.Loops[E.Loop].Exits, [&](EventId Exit) {
              return G[Exit].is(Act::Test) && endsService(Exit) &&
                     mayHideTestOf(Exit, Cell);
            }))
          Lost.insert(Order);
  }
  return Lost.takeVector();
}

} // namespace shutdown_tidy::lifecycle
