//===- NonAtomicFlag.cpp - shutdown-non-atomic-flag -----------------------===//

#include "rules/Fixes.h"

namespace shutdown_tidy::rules {

static void report(Context &C, EventId Write, EventId Read, PlaceId Cell,
                   const facts::Variable &Flag) {
  const Lifecycle &Life = C.Life;
  bool IsNamed = !Flag.Id.empty();
  std::string Name =
      IsNamed ? nameOfPlace(Life.Run, Cell) : nameOfObject(Life, Write);
  std::string Reader = C.describeTask(C.G[Read].Task).str();
  Report &R = C.report(
      Write, Name,
      fmt::format("'{}' is written here and read by {} with no atomic type and "
                  "no common lock, so the change may never be seen; make it a "
                  "std::atomic",
                  Name, Reader == "a thread" ? "another thread" : Reader));
  R.traceShutdown(Write)
      .traceTask(Read)
      .note(Read, "it is read here")
      .note(Flag.Where,
            IsNamed ? fmt::format("it is declared as '{}' here", Flag.TypeName)
                    : "it is allocated here");
  R.because(Cause::UnlockedFlag, Cell);
  if (IsNamed)
    R.Result.Fix = editsToMakeAtomic(Life.Run, Cell);
  R.Result.FixInclude = R.Result.Fix.empty() ? "" : "atomic";
}

/// A read that may be of very many objects may not be of the one written.
static lifecycle::Doubt findBlur(const Context &C, EventId Read) {
  constexpr size_t MostObjects = 8;
  return C.G[Read].Objects.size() > MostObjects
             ? lifecycle::Doubt{DoubtKind::Limit, C.G[Read].At}
             : lifecycle::Doubt();
}

/// A reader that very many handlers share is unfolded for only some. The others
/// may call it without their lock.
static lifecycle::Doubt findSummarizedRead(const Context &C, EventId Write,
                                           PlaceId Cell, bool SignalSafe) {
  for (EventId Use : C.Uses.of(Cell, Write))
    if (C.G[Use].is(Act::Summary) &&
        C.Order.areExclusive(Write, Use, SignalSafe).isBroken())
      return {DoubtKind::Limit, C.G[Use].At};
  return {};
}

static bool isPlainAccess(const Context &C, EventId Id) {
  const facts::Instruction &I = C.Life.Run.instruction(C.G[Id].At);
  return I.is(facts::Integral) && !I.is(facts::IsAtomic);
}

void checkNonAtomicFlag(Context &C) {
  const Lifecycle &Life = C.Life;
  llvm::DenseMap<PlaceId, EventList> Reads;

  for (EventId Read : C.G.all(Act::Read))
    if (isPlainAccess(C, Read))
      for (PlaceId Cell : C.G[Read].Objects)
        Reads[Cell].push_back(Read);

  std::set<facts::Location> Told;
  std::vector<EventId> Writes = C.G.all(Act::Write, Act::Adjust);
  // The order to stop comes ahead of the answer to it, and of other writes.
  auto Weight = [&](EventId Id) {
    return Life.Shutdown.WithoutSignal[Id]
               ? 0
               : Life.isShutdownStep(Id) + Life.isOnShutdown(Id);
  };
  llvm::stable_sort(
      Writes, [&](EventId A, EventId B) { return Weight(A) > Weight(B); });
  for (EventId Write : Writes)
    for (PlaceId Cell : C.G[Write].Objects) {
      if (!Reads.contains(Cell) || !isPlainAccess(C, Write))
        continue;
      const facts::Variable *Flag = Life.Run.variableOf(Cell);
      facts::Variable OnHeap;
      if (Life.Run.Places[Cell].is(facts::Op::Heap)) {
        OnHeap.Where = locate(Life.Run, Life.Run.Places[Cell].Made);
        Flag = &OnHeap;
      }
      if (!Flag || Flag->Atomic || Told.count(Flag->Where) ||
          !C.Flags.isFlagWrite(Write, Cell))
        continue;
      Answer Worst = Answer::holds();
      const auto *Read = llvm::find_if(Reads[Cell], [&](EventId Id) {
        Worst &= C.Order.areExclusive(Write, Id, Flag->SignalSafe) |
                 Answer::brokenUnless(Life.brokenCodeAt(Write)) |
                 Answer::brokenUnless(findBlur(C, Id));
        return Worst.isBroken();
      });
      if (Worst.isHeld())
        if (auto Why = findSummarizedRead(C, Write, Cell, Flag->SignalSafe))
          Worst = Answer::unknown(Why);
      if (C.isBroken(Worst, Write, "a plain flag is used under a lock")) {
        report(C, Write, *Read, Cell, *Flag);
        Told.insert(Flag->Where);
      }
    }
}

} // namespace shutdown_tidy::rules
