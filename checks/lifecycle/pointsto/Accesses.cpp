//===- Accesses.cpp - Who touches each place ------------------------------===//

#include "lifecycle/pointsto/Accesses.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

/// The places that another task could get to: from a global, or from what a
/// task is given.
llvm::BitVector Accesses::findPublished() const {
  llvm::BitVector Published(Places.size());
  PlaceList Work;
  for (PlaceId Id : Run.Places.ids())
    if (Run.Places[Id].is(Op::Global) || Run.Places[Id].Singleton)
      Work.push_back(Id);
  for (const Task &T : Run.Tasks) {
    Work.append(T.Owners);
    for (const ValueSet &Given : Run.Frames[T.Root].Arguments)
      Work.append(Given.places());
  }
  while (!Work.empty()) {
    PlaceId Id = Work.pop_back_val();
    if (Published[Id])
      continue;
    Published.set(Id);
    const Place &P = Run.Places[Id];
    Work.append(P.Contents.places());
    Work.append(P.Children);
    Work.append(P.Slots);
    Work.append(P.Origins);
  }
  return Published;
}

Accesses::Accesses(const Execution &Run) : Run(Run), Places(Run.Places.size()) {
  llvm::BitVector Published = findPublished();
  // The originals have the lower ids, so sharing is settled before any copy.
  for (const auto &[Id, F] : Run.Frames.entries())
    for (facts::Register Reg = 0; F.Reached && Reg < F.Values.size(); ++Reg)
      if (touchesOperands(F.Fn->Code[Reg].Kind))
        record({Id, Reg}, Published);
}

void Accesses::forEachTouched(
    Site At, llvm::function_ref<void(PlaceId, bool)> Visit) const {
  const facts::Instruction &I = Run.instruction(At);
  for (size_t Index = 0; Index < I.Operands.size(); ++Index) {
    // Storing a pointer does not touch what it points to.
    if (Index != 0 && (I.Kind == Op::Store || I.is(facts::Replaces)))
      break;
    bool Writes = (Index == 0 && writesPlace(I.Kind)) || I.mayWrite(Index);
    for (const Atom &A : Run.operand(At, Index))
      if (A.isPlace())
        Visit(A.place(), Writes);
  }
}

void Accesses::record(Site At, const llvm::BitVector &Published) {
  const facts::Instruction &I = Run.instruction(At);
  const Frame &F = Run.Frames[At.Frame];
  bool IsOriginal = F.Original == At.Frame;
  forEachTouched(At, [&](PlaceId Id, bool Writes) {
    Record &Touched = Places[Id];
    if (Writes && (IsOriginal || Touched.Shared))
      Touched.Writers.push_back(At);
    if (!IsOriginal)
      return;
    Touched.Varies |=
        Writes && (I.Kind != Op::Store || !Run.operand(At, 1).number());
    Touched.Container |= I.Kind == Op::Push;
    Touched.Reordered |= I.is(facts::Reorders) || I.Kind == Op::CallLibrary;
    if (Touched.Shared)
      return;
    // Tasks that share a context each have their own of what it makes.
    const Place &Whole = Run.Places[Run.Places.outermost(Id)];
    Touched.Shared = F.InSeveralTasks || Whole.Summary ||
                             Run.Frames[Whole.Made.Frame].InSeveralTasks
                         ? Published[Id]
                         : Run.makerOf(Id) != F.Task;
  });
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

Site Accesses::fillerOf(PlaceId Id) const {
  for (PlaceId Whole = Run.Places[Id].Parent; Whole != None;
       Whole = Run.Places[Whole].Parent)
    for (Site At : writers(Whole))
      if (Run.instruction(At).Kind == Op::CallLibrary)
        return At;
  return {};
}

} // namespace shutdown_tidy::lifecycle
