//===- Sequences.cpp - Loops that call a list's items in turn -------------===//

#include "lifecycle/graph/Sequences.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

/// Whether \p Called is what runs for the element \p A.
static bool isFor(const Execution &Run, const Callee &Called, const Atom &A) {
  const Frame &F = Run.Frames[Called.Frame];
  if (A.Kind == Atom::Function)
    return A.Source->Name == F.Fn->Id;
  if (!A.isPlace() || F.Arguments.empty())
    return false;
  auto IsSelf = [&](const Atom &Given) {
    return Given.Kind == Atom::Function ? Given.Source->Name == F.Fn->Id
                                        : F.Arguments.front().size() == 1 &&
                                              *F.Arguments[0].begin() == Given;
  };
  // `std::bind(&Pool::stop, &P)` is for `P`.
  return IsSelf(A) ||
         (Run.Places[A.place()].Slots.size() > 1 &&
          llvm::any_of(Run.Places[Run.Places[A.place()].Slots[1]].Contents,
                       IsSelf));
}

namespace {

/// Traces a list's elements back to where they were added. Each method appends
/// to `Elements`, first to last, and returns false if their order is in doubt.
class ElementLister {
public:
  ElementLister(const Execution &Run, const Accesses &Touched)
      : Run(Run), Touched(Touched) {}

  bool addContents(const ValueSet &Sequence);

  llvm::SmallVector<Atom> Elements;

private:
  bool addValues(Site At);
  bool addResults(Site Call);
  bool addReturned(FrameId Callee);
  bool isInBackwardLoop(Site At) const;

  const Execution &Run;
  const Accesses &Touched;
  /// A swap writes both ways, and the way back adds nothing.
  llvm::SmallDenseSet<PlaceId> Visited;
  llvm::SmallDenseSet<FrameId> Entered;
};

} // namespace

bool ElementLister::isInBackwardLoop(Site At) const {
  const ControlFlow &Flow = Run.flowOf(At.Frame);
  BlockId Head = Flow.loopOf(Flow.blockOf(At.Reg));
  return Head != None && Run.Frames[At.Frame].Fn->Blocks[Head].Backwards;
}

bool ElementLister::addContents(const ValueSet &Sequence) {
  PlaceList Parts = Sequence.places();
  if (Parts.size() != 1 || Run.Places[Parts[0]].Escaped ||
      Touched.isReordered(Parts[0]))
    return false;
  if (!Visited.insert(Parts[0]).second)
    return true;
  // An element may be a struct that has the function or the object in a field.
  Parts.append(Run.Places[Parts[0]].Children);
  llvm::SmallVector<Site> Additions;
  for (PlaceId Part : Parts)
    for (Site At : Touched.writers(Part))
      if (Op Kind = Run.instruction(At).Kind;
          Kind == Op::Copy ||
          (Kind == Op::Store && (Run.operand(At, 1).has(Atom::Function) ||
                                 Run.operand(At, 1).has(Atom::Pointer))))
        Additions.push_back(At);
  if (llvm::any_of(Additions, [&](Site At) {
        return Run.taskAt(At) != Execution::MainTask;
      }))
    return false;
  llvm::stable_sort(Additions,
                    [&](Site A, Site B) { return Run.isWrittenBefore(A, B); });
  return llvm::all_of(Additions, [&](Site At) {
    size_t First = Elements.size();
    const facts::Instruction &I = Run.instruction(At);
    bool IsSure = I.Kind == Op::Copy ? addContents(Run.operand(At, 1))
                                     : addValues({At.Frame, I.Operands[1]});
    if (isInBackwardLoop(At))
      std::reverse(Elements.begin() + First, Elements.end());
    return IsSure;
  });
}

bool ElementLister::addValues(Site At) {
  const ValueSet &Values = Run.result(At);
  auto IsElement = [](const Atom &A) {
    return A.isPlace() || A.Kind == Atom::Function;
  };
  if (llvm::count_if(Values, IsElement) <= 1) {
    llvm::copy_if(Values, std::back_inserter(Elements), IsElement);
    return true;
  }
  const facts::Instruction &I = Run.instruction(At);
  switch (I.Kind) {
  case Op::Load:
    return addContents(Run.operand(At, 0));
  case Op::Cast:
    return addValues({At.Frame, I.Operands[0]});
  case Op::Call:
    return Run.targets(At) && Run.targets(At)->Callees.size() == 1 &&
           addReturned(Run.targets(At)->Callees.front().Frame);
  case Op::CallValue:
  case Op::CallVirtual:
    return addResults(At);
  case Op::Parameter: {
    const Frame &F = Run.Frames[At.Frame];
    auto Index = static_cast<size_t>(I.Number);
    return F.Unfolded && F.Caller &&
           Run.instruction(F.Caller).Kind == Op::Call &&
           Index < Run.instruction(F.Caller).Operands.size() &&
           addValues(
               {F.Caller.Frame, Run.instruction(F.Caller).Operands[Index]});
  }
  default:
    return false;
  }
}

bool ElementLister::addReturned(FrameId Callee) {
  // A function that calls itself would never be done with.
  if (!Entered.insert(Callee).second)
    return false;
  return llvm::all_of(
      Run.Frames[Callee].Fn->Blocks, [&](const facts::Block &B) {
        return B.Result == facts::NoRegister || addValues({Callee, B.Result});
      });
}

/// What a list of factories makes is in their order.
bool ElementLister::addResults(Site Call) {
  ElementLister Factories(Run, Touched);
  Factories.Visited = Visited;
  Factories.Entered = Entered;
  if (!Run.targets(Call) ||
      !Factories.addValues({Call.Frame, Run.instruction(Call).Operands[0]}))
    return false;
  for (const Atom &Factory : Factories.Elements)
    for (const Callee &C : Run.targets(Call)->Callees)
      if (isFor(Run, C, Factory) && !addReturned(C.Frame))
        return false;
  return true;
}

/// Adds the calls that choose among several callees, at \p Called or not far
/// below it, if they bear on shutdown.
static void findDispatches(const Execution &Run, const Targets &Called,
                           unsigned Depth,
                           llvm::SmallVectorImpl<const Targets *> &Found) {
  constexpr unsigned DeepestHelper = 2;
  if (llvm::none_of(Called.Callees, [&](const Callee &C) {
        return Run.Frames[C.Frame].Does & (Steers | Synchronizes);
      }))
    return;
  if (Called.Callees.size() > 1)
    Found.push_back(&Called);
  else if (Depth < DeepestHelper && !Called.Callees.front().Summarized)
    for (const Targets &Inner : Run.Frames[Called.Callees.front().Frame].Calls)
      findDispatches(Run, Inner, Depth + 1, Found);
}

std::optional<Walk> Walk::find(const Execution &Run, const Accesses &Touched,
                               FrameId Id, BlockId Head) {
  // A longer list stays a loop, in which the order of its calls is in doubt.
  constexpr size_t MostTrips = 256;
  const ControlFlow &Flow = Run.flowOf(Id);
  const Frame &F = Run.Frames[Id];
  const facts::Block &Start = F.Fn->Blocks[Head];
  if (Start.Walks == facts::NoRegister ||
      Start.Condition == facts::NoRegister ||
      Flow.isInLoop(Start.Successors[0], Head) ==
          Flow.isInLoop(Start.Successors[1], Head))
    return std::nullopt;
  llvm::SmallVector<const Targets *> Dispatches;
  for (const Targets &Called : F.Calls)
    if (Flow.isInLoop(Flow.blockOf(Called.Call), Head))
      findDispatches(Run, Called, 0, Dispatches);
  ElementLister Lister(Run, Touched);
  if (Dispatches.empty() || Dispatches.front()->Callees.size() > MostTrips ||
      !Lister.addContents(F.Values[Start.Walks]))
    return std::nullopt;
  Walk Found;
  for (const Atom &A : Lister.Elements)
    if (!llvm::is_contained(Found.Elements, A) &&
        llvm::any_of(Dispatches, [&](const Targets *Called) {
          return llvm::any_of(Called->Callees, [&](const Callee &C) {
            return isFor(Run, C, A);
          });
        }))
      Found.Elements.push_back(A);
  if (Start.Backwards)
    std::reverse(Found.Elements.begin(), Found.Elements.end());
  if (Found.trips() < 2)
    return std::nullopt;
  return Found;
}

void Walk::narrow(const Execution &Run, size_t Trip,
                  llvm::SmallVectorImpl<Callee> &Callees) const {
  auto IsForAny = [&](const Callee &C) {
    return llvm::any_of(Elements,
                        [&](const Atom &A) { return isFor(Run, C, A); });
  };
  // A call of one element by name is not the loop's own.
  if (llvm::count_if(Callees, IsForAny) > 1)
    llvm::erase_if(Callees, [&](const Callee &C) {
      return !isFor(Run, C, Elements[Trip]) && IsForAny(C);
    });
}

} // namespace shutdown_tidy::lifecycle
