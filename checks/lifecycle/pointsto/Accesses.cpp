//===- Accesses.cpp - Who touches each place ------------------------------===//

#include "lifecycle/pointsto/Accesses.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

Accesses::Accesses(const Execution &Run)
    : Run(Run), Places(Run.Places.size(), &Run.Kept) {
  for (const auto &[Id, Known] : llvm::enumerate(Places))
    if (const Place &Whole = Run.Places[Run.Places.outermost(Id)];
        !Whole.is(Op::Global))
      Known.Maker = Run.Frames[Whole.Made.Frame].Task;
  for (FrameId Id = 0; Id < Run.Frames.size(); ++Id) {
    const facts::Function &F = *Run.Frames[Id].Fn.What;
    for (facts::Register Reg = 0; Reg < F.Code.size(); ++Reg)
      if (F.Code[Reg].Kind >= Op::Load)
        record({Id, Reg});
  }
}

void Accesses::record(Site At) {
  const facts::Instruction &I = Run.instruction(At);
  bool WritesFirst = llvm::is_contained(
      {Op::Store, Op::Adjust, Op::Copy, Op::Push, Op::Pop, Op::TakeAll},
      I.Kind);
  for (size_t Index = 0; Index < I.Operands.size(); ++Index) {
    // Storing a pointer does not touch what it points to.
    if (Index != 0 && I.Kind == Op::Store)
      break;
    bool Writes = (Index == 0 && WritesFirst) ||
                  (Index < 32 && (I.WritableOperands >> Index & 1));
    for (const Atom &A : Run.operand(At, Index)) {
      if (!A.isPlace())
        continue;
      Record &Touched = Places[A.Id];
      Touched.Shared |= Touched.Maker != Run.Frames[At.Frame].Task;
      Touched.Container |= I.Kind == Op::Push;
      Touched.Reordered |= I.is(facts::Reorders) || I.Kind == Op::CallLibrary;
      if (Writes)
        Touched.Writers.push_back(At);
    }
  }
}

std::optional<double> Accesses::initialValue(PlaceId Id) const {
  auto [Known, IsNew] = InitialValues.try_emplace(Id);
  if (!IsNew)
    return Known->second;
  ValueSet Values;
  for (Site At : writers(Id))
    if (const facts::Instruction &I = Run.instruction(At);
        I.Kind == Op::Store && I.is(facts::Initializes))
      Values.add(Run.operand(At, 1));
  return Known->second = Values.number();
}

} // namespace shutdown_tidy::lifecycle
