//===- Rings.cpp - Queues that are an array and two cursors ---------------===//

#include "lifecycle/idioms/Rings.h"
#include "llvm/ADT/MapVector.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

/// Whether \p Reg is one more than something, wrapped round or not.
static bool isSuccessor(const facts::Function &F, facts::Register Reg) {
  const facts::Instruction &I = F.Code[Reg];
  if (I.Kind != Op::Arithmetic)
    return false;
  if (I.Name == "%" || I.Name == "&")
    return isSuccessor(F, I.Operands[0]);
  const facts::Instruction &Step = F.Code[I.Operands[1]];
  return I.Name == "+" && Step.Kind == Op::Number && Step.Number == 1;
}

bool advancesCursor(const Execution &Run, Site At) {
  const facts::Instruction &I = Run.instruction(At);
  if (I.Kind == Op::Adjust)
    return I.Number == 1;
  return I.Kind == Op::Store && !I.is(facts::Initializes) &&
         isSuccessor(*Run.Frames[At.Frame].Fn.What, I.Operands[1]);
}

/// The cell that a test on the way to \p Advance compares its cursor with.
static PlaceId findLeader(const Lifecycle &Life, EventId Advance) {
  const Event &Own = Life[Advance];
  for (EventId Guard = Own.Guard; Guard != None && Life[Guard].Task == Own.Task;
       Guard = Life[Guard].Guard)
    for (const Alternative &Tests : *Life[Guard].When)
      for (auto [Left, Right] : llvm::zip(Tests, llvm::drop_begin(Tests))) {
        auto IsCursor = [](const Test &T) {
          return T.Kind == Test::Cell && T.Is == Anything &&
                 T.Places.size() == 1;
        };
        if (IsCursor(Left) && IsCursor(Right) &&
            (Left.Places == Own.Objects) != (Right.Places == Own.Objects))
          return (Left.Places == Own.Objects ? Right : Left).Places.front();
      }
  return None;
}

/// Whether the write stores an item, as against a constant that marks a slot.
static bool storesItem(const Execution &Run, Site Write) {
  const facts::Instruction &I = Run.instruction(Write);
  return (I.Kind == Op::Store || I.Kind == Op::Copy) &&
         Run.instruction({Write.Frame, I.Operands[1]}).Kind != Op::Number;
}

/// The worker's use, beside \p Taken, of what is written beside \p Given.
static EventId findSlot(const Lifecycle &Life, EventId Taken, EventId Given) {
  const Event &Tail = Life[Taken];
  const Event &Head = Life[Given];
  auto Fills = [&](Site At) {
    return At.Frame == Head.At.Frame && storesItem(Life.Run, At);
  };
  for (EventId Id : Life.G.Spans[Tail.Task].Events)
    if (const Event &E = Life[Id];
        E.At.Frame == Tail.At.Frame && E.Loop == Tail.Loop &&
        E.isAny(Act::Read, Act::Use) && E.Objects.size() == 1 &&
        E.Objects != Tail.Objects && E.Objects != Head.Objects &&
        llvm::any_of(Life.Touched.writers(E.Objects.front()), Fills))
      return Id;
  return None;
}

std::vector<WorkQueue> findRings(const Lifecycle &Life) {
  llvm::MapVector<PlaceId, EventList> Advances;
  for (EventId Id : Life.G.all(Act::Write, Act::Adjust))
    if (Life[Id].Objects.size() == 1 && advancesCursor(Life.Run, Life[Id].At))
      Advances[Life[Id].Objects.front()].push_back(Id);

  std::vector<WorkQueue> Rings;
  for (const auto &[Cursor, Own] : Advances) {
    // What other tasks move too is a count, and no cursor.
    TaskId Worker = Life[Own.front()].Task;
    if (Life[Own.front()].Loop == None || !Life.isSpawned(Worker) ||
        llvm::any_of(Own, [&](EventId Id) { return Life[Id].Task != Worker; }))
      continue;
    PlaceId Leader = findLeader(Life, Own.front());
    EventList Puts = Leader == None ? EventList() : Advances.lookup(Leader);
    if (Puts.empty() ||
        llvm::any_of(Puts, [&](EventId Id) { return Life[Id].Task == Worker; }))
      continue;
    if (EventId Take = findSlot(Life, Own.front(), Puts.front()); Take != None)
      Rings.push_back({Worker, Take, std::move(Puts), {}});
  }
  return Rings;
}

} // namespace shutdown_tidy::lifecycle
