//===- Cursors.cpp - Queues that are no container -------------------------===//

#include "lifecycle/idioms/Cursors.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

/// Whether the value of \p At is computed from what one of \p Cells holds.
static bool flowsFrom(const Lifecycle &Life, Site At,
                      llvm::ArrayRef<PlaceId> Cells) {
  constexpr size_t MostSteps = 64;
  const Execution &Run = Life.Run;
  llvm::SmallSetVector<std::pair<FrameId, facts::Register>, 8> Sources;
  Sources.insert(At.key());
  for (size_t Next = 0; Next < Sources.size() && Next < MostSteps; ++Next) {
    Site Source{Sources[Next].first, Sources[Next].second};
    const facts::Instruction &I = Run.instruction(Source);
    for (facts::Register Operand : I.Operands)
      Sources.insert({Source.Frame, Operand});
    if (const Targets *Called = Run.targets(Source))
      for (const Callee &C : Called->Callees)
        for (const facts::Block &B : Run.Frames[C.Frame].Fn->Blocks)
          if (B.Result != facts::NoRegister)
            Sources.insert({C.Frame, B.Result});
    if (I.Kind != Op::Load)
      continue;
    for (PlaceId Loaded : Run.operand(Source, 0).places()) {
      if (llvm::is_contained(Cells, Loaded))
        return true;
      if (Run.Places[Loaded].is(Op::Local) && !Life.Touched.isShared(Loaded))
        for (Site Write : Life.Touched.writers(Loaded))
          if (Run.instruction(Write).Kind == Op::Store)
            Sources.insert({Write.Frame, Run.instruction(Write).Operands[1]});
    }
  }
  return false;
}

bool advancesCursor(const Lifecycle &Life, Site At) {
  const facts::Instruction &I = Life.Run.instruction(At);
  return I.Kind == Op::Adjust ||
         (I.Kind == Op::Store && !I.is(facts::Initializes) &&
          flowsFrom(Life, {At.Frame, I.Operands[1]},
                    Life.Run.operand(At, 0).places()));
}

/// The cells that say whether there is an item: the cursor, and any that a test
/// on the way to \p Advance compares it with. None if it is not tested.
static PlaceList findState(const Lifecycle &Life, EventId Advance) {
  const Event &Own = Life[Advance];
  for (EventId Guard = Own.Guard; Guard != None && Life[Guard].Task == Own.Task;
       Guard = Life[Guard].Guard)
    for (const Alternative &Tests : *Life[Guard].When) {
      PlaceList Compared;
      for (const Test &T : Tests) {
        if (T.Kind != Test::Cell)
          continue;
        // `while (Head)`: a list's head says by itself that there is a node.
        if (T.Places == Own.Objects && T.Is == Unequal && T.Value == 0 &&
            Life.Run.Places[T.Places.front()].Contents.has(Atom::Pointer))
          return T.Places;
        if (T.Is == Anything && T.Places.size() == 1)
          Compared.append(T.Places);
      }
      if (Compared.size() > 1 && overlap(Compared, Own.Objects))
        return Compared;
    }
  return {};
}

/// The worker's first use, in the loop of \p Advance, of what a task that makes
/// one of \p Puts has stored. A constant only marks a slot.
static EventId findItem(const Lifecycle &Life, EventId Advance,
                        llvm::ArrayRef<PlaceId> State,
                        llvm::ArrayRef<EventId> Puts) {
  const Execution &Run = Life.Run;
  auto StoresItem = [&](Site At) {
    const facts::Instruction &I = Run.instruction(At);
    return (I.Kind == Op::Store || I.Kind == Op::Copy) &&
           Run.instruction({At.Frame, I.Operands[1]}).Kind != Op::Number &&
           llvm::any_of(Puts, [&](EventId Put) {
             return Life[Put].Task == Run.taskAt(At);
           });
  };
  for (EventId Id : Life.G.Spans[Life[Advance].Task].Events)
    if (const Event &E = Life[Id];
        E.isAny(Act::Read, Act::Use) && E.Loop == Life[Advance].Loop &&
        !E.Objects.empty() && !overlap(E.Objects, State) &&
        llvm::any_of(Life.Touched.writers(E.Objects.front()), StoresItem))
      return Id;
  return None;
}

std::vector<WorkQueue> findCursorQueues(const Lifecycle &Life) {
  PlaceIndex<EventId> Writes;
  std::vector<EventId> All = Life.G.all(Act::Write, Act::Adjust);
  for (EventId Id : All)
    Writes.add(Id, Life[Id].Objects);
  std::vector<WorkQueue> Queues;
  for (EventId Advance : All) {
    const Event &E = Life[Advance];
    if (E.Loop == None || E.Objects.size() != 1 || !Life.isSpawned(E.Task) ||
        (!Queues.empty() && Queues.back().Worker == E.Task))
      continue;
    PlaceList State = findState(Life, Advance);
    if (State.empty() || !advancesCursor(Life, E.At))
      continue;
    EventList Puts = Writes.find(State);
    // Of two cursors each has one owner. A list's head is set by both sides.
    if (State.size() > 1 && llvm::any_of(Puts, [&](EventId Id) {
          return Life[Id].Task != E.Task && Life[Id].Objects == E.Objects;
        }))
      continue;
    llvm::erase_if(Puts, [&](EventId Id) {
      return Life[Id].Task == E.Task ||
             (State.size() > 1 ? !advancesCursor(Life, Life[Id].At)
                               : Life[Id].Value.has_value());
    });
    if (EventId Item = findItem(Life, Advance, State, Puts); Item != None)
      Queues.push_back(
          {E.Task, State.size() > 1 ? Item : Advance, std::move(Puts), {}});
  }
  return Queues;
}

} // namespace shutdown_tidy::lifecycle
