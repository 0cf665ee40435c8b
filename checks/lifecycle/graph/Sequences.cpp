//===- Sequences.cpp - Loops that call the elements of a list in turn -----===//

#include "lifecycle/graph/Sequences.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

/// Appends what \p Sequence holds, first to last; false if that is in doubt.
static bool listElements(const Execution &Run, const Accesses &Touched,
                         const ValueSet &Sequence, unsigned Depth,
                         llvm::SmallVectorImpl<Atom> &Elements) {
  constexpr unsigned MostCopies = 4;
  PlaceList Places = Sequence.places();
  if (Places.size() != 1 || Depth > MostCopies ||
      Run.Places[Places[0]].Escaped || Touched.isReordered(Places[0]))
    return false;
  llvm::SmallVector<Site> Additions;
  for (Site At : Touched.writers(Places[0])) {
    Op Kind = Run.instruction(At).Kind;
    // A swap writes both ways, and the way back adds nothing.
    if (Kind == Op::Store || (Kind == Op::Copy && Depth == 0))
      Additions.push_back(At);
  }
  if (llvm::any_of(Additions, [&](Site At) {
        return Run.Frames[At.Frame].Task != Execution::MainTask;
      }))
    return false;
  llvm::stable_sort(Additions,
                    [&](Site A, Site B) { return Run.isWrittenBefore(A, B); });
  return llvm::all_of(Additions, [&](Site At) {
    Site Source{At.Frame, Run.instruction(At).Operands[1]};
    const ValueSet &Added = Run.operand(At, 1);
    if (Run.instruction(At).Kind == Op::Copy)
      return listElements(Run, Touched, Added, Depth + 1, Elements);
    if (Added.size() == 1) {
      Elements.push_back(*Added.begin());
      return true;
    }
    return Run.instruction(Source).Kind == Op::Load &&
           listElements(Run, Touched, Run.operand(Source, 0), Depth + 1,
                        Elements);
  });
}

static bool bearsOnShutdown(Execution &Run, Site At) {
  if (const Targets *Called = Run.targets(At))
    return Called->Unseen || !Called->Launched.empty() ||
           llvm::any_of(Called->Callees, [&](Callee C) {
             Outline Shape = Run.outline(Run.Frames[C.Frame].Fn);
             return Shape.Stops || Shape.Waits || Shape.Sleeps;
           });
  const facts::Instruction &I = Run.instruction(At);
  return I.Kind == Op::CallLibrary &&
         llvm::any_of(Run.entries(I.Name), [](const models::CallModel *Entry) {
           return Entry->Does != models::Role::Log;
         });
}

/// The callees of \p Call, if each is for one of \p Elements.
static llvm::SmallVector<Callee> inOrder(const Execution &Run, Site Call,
                                         llvm::ArrayRef<Atom> Elements) {
  llvm::SmallVector<Callee> Steps;
  for (Callee C : Run.targets(Call)->Callees) {
    const Frame &F = Run.Frames[C.Frame];
    auto IsFor = [&](const Atom &A) {
      return A.Kind == Atom::Function
                 ? A.Source->Name == F.Fn->Id
                 : A.isPlace() && !F.Arguments.empty() &&
                       llvm::is_contained(F.Arguments.front(), A);
    };
    if (llvm::count_if(Elements, IsFor) != 1)
      return {};
    Steps.push_back(
        {C.Frame, static_cast<uint32_t>(llvm::find_if(Elements, IsFor) -
                                        Elements.begin())});
  }
  return Steps;
}

std::optional<Walk> findWalk(Execution &Run, const Accesses &Touched,
                             FrameId Id, BlockId Head) {
  const ControlFlow &Flow = Run.flowOf(Id);
  const Frame &F = Run.Frames[Id];
  const facts::Block &Start = F.Fn->Blocks[Head];
  llvm::SmallVector<Atom> Elements;
  if (Start.Walks == facts::NoRegister ||
      Start.Condition == facts::NoRegister ||
      Flow.isInLoop(Start.Successors.back(), Head) ||
      !listElements(Run, Touched, F.Values[Start.Walks], 0, Elements) ||
      Elements.size() < 2)
    return std::nullopt;
  if (Start.Backwards)
    std::reverse(Elements.begin(), Elements.end());

  std::optional<Walk> Found;
  for (BlockId Block : Flow.order())
    for (facts::Register Reg = F.Fn->Blocks[Block].Begin;
         Reg < F.Fn->Blocks[Block].End && Flow.isInLoop(Block, Head); ++Reg) {
      if (!bearsOnShutdown(Run, {Id, Reg}))
        continue;
      const Targets *Called = Run.targets({Id, Reg});
      if (Found || !Called || Called->Unseen || Flow.loopOf(Block) != Head)
        return std::nullopt;
      Found = Walk{Reg, inOrder(Run, {Id, Reg}, Elements)};
    }
  return Found && Found->Callees.size() > 1 ? Found : std::nullopt;
}

} // namespace shutdown_tidy::lifecycle
