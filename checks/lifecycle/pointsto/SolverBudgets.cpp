//===- SolverBudgets.cpp - What the solver keeps apart --------------------===//
//
// A small program is solved exactly. Once one is crowded, contexts and places
// go only to the code that steers and to the objects that last. All this errs
// towards larger sets of values, or towards unknown ones.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/pointsto/Solver.h"
#include "lifecycle/support/CallGraph.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

/// So few instructions, with all its calls, that it is never merged.
static bool isTiny(Effects Does) {
  constexpr size_t LargestAccessor = 80;
  return Does.Size <= LargestAccessor && !Does.has(Effects::CallsIndirectly);
}

bool Solver::isCrowded() const { return Run.Size > Execution::Crowded; }

/// Whether each new context is a merged one by now.
static bool isFull(const Execution &Run) { return Run.Size > 4'000'000; }

bool Solver::isSpared(Effects Does) const {
  return isCrowded() && !Does.has(Effects::SteersClosely);
}

/// Whether the object may be there from the start-up to the shutdown.
bool Solver::isLasting(PlaceId Id) {
  constexpr unsigned NearMain = 3;
  const Place &Whole = Places[Places.outermost(Id)];
  if (Whole.is(Op::Closure) || Whole.is(Op::Bind))
    return true;
  if (Whole.Summary || !Places[Id].Class)
    return false;
  if (Whole.is(Op::Global) || Whole.Singleton)
    return true;
  const Frame &Maker = Run.Frames[Whole.Made.Frame];
  if (Maker.Task != Execution::MainTask || !Whole.Maker ||
      Whole.Maker->is(facts::Temporary))
    return false;
  if (Maker.Depth <= NearMain)
    return true;
  return Whole.ofLibrary()
             ? Run.kindOf(Whole.Outermost) != models::TypeKind::Other
             : Whole.Class &&
                   Summaries.of(Whole.Class).has(Effects::SteersClosely);
}

/// `if (!Instance) Instance = new Pool;` makes one object, whoever asks for it.
static bool makesInstance(const facts::Function &F, facts::Register Made) {
  constexpr size_t LargestAccessor = 40;
  return F.Code[Made].Kind == Op::Heap && F.Parameters.size() <= 1 &&
         F.Code.size() <= LargestAccessor &&
         llvm::any_of(F.Code, [&](const facts::Instruction &I) {
           return I.Kind == Op::Store && I.Operands[1] >= Made &&
                  !I.is(facts::Integral) &&
                  F.Code[I.Operands[0]].Kind == Op::Global;
         });
}

/// A daemon makes its messages and log records in thousands of contexts. Past
/// the first few, one place stands for all those of a class, but for those that
/// the start-up makes.
PlaceId Solver::makeObject(Site At) {
  PlaceDescription Description = describe(At);
  const facts::Instruction &I = *Description.Maker;
  ClassRef Class = Description.Class;
  if (!Class || Class->OfLibrary || Description.Escaped)
    return Places.create(Description);
  if (makesInstance(*Run.Frames[At.Frame].Fn.What, At.Reg)) {
    auto [Known, IsNew] = Instances.try_emplace(&I);
    return IsNew ? Known->second = Places.create(Description) : Known->second;
  }
  bool Steers = Summaries.of(Class).has(Effects::SteersClosely);
  const unsigned OfClass = !isCrowded() ? 64 : Steers ? 16 : 8;
  const unsigned OfSite = Steers ? MostComponents : 4;
  Population &Made = Populations[Class->Id.hash()];
  bool IsOfStartUp = Run.taskAt(At) == Execution::MainTask &&
                     !I.is(facts::Temporary) && MadeAt[&I]++ < OfSite;
  if (++Made.Places <= OfClass || IsOfStartUp)
    return Places.create(Description);
  if (Made.Summary == None)
    Places[Made.Summary = Places.create(Description)].Summary = true;
  return Made.Summary;
}

/// \p More, for a set that may be crowded with messages and buffers. It goes on
/// taking what lasts, and takes the rest as unknown.
ValueSet Solver::thinned(const ValueSet &More, const ValueSet &Into) {
  constexpr size_t MostTransients = 48;
  if (!isCrowded() || Into.size() + More.size() <= MostTransients)
    return More;
  ValueSet Kept;
  for (const Atom &A : More) {
    if (Into.covers(A))
      continue;
    bool Fits = !A.isPlace() || Into.size() + Kept.size() < MostTransients ||
                Places[A.place()].Summary || Places[A.place()].isDescriptor() ||
                isLasting(A.place());
    Kept.add(Fits ? A : Atom());
    if (!Fits)
      Places[A.place()].Untracked = true;
  }
  return Kept;
}

/// Whether the call gets a context that no other shares, so that the objects
/// made there stay apart.
bool Solver::getsOwnContext(Site At, FunctionRef Callee) {
  constexpr size_t LargestFactory = 400;
  constexpr unsigned DeepestStartUp = 8;
  Effects Does = Summaries.of(Callee);
  const Frame &Caller = Run.Frames[At.Frame];
  bool MakesComponent =
      Caller.Task == Execution::MainTask && Caller.Depth <= DeepestStartUp &&
      Does.has(Effects::MakesLasting) && Does.Size <= LargestFactory;
  if (!Does.has(Effects::Starts | Effects::MakesObjects) || isFull(Run) ||
      (isSpared(Does) && !MakesComponent))
    return false;
  return Usages[Callee.What].Contexts < (isTiny(Does)                ? 64U
                                         : Does.has(Effects::Starts) ? 16U
                                                                     : 6U);
}

Solver::Sharing Solver::sharingOf(Site At, FunctionRef Callee) {
  Effects Does = Summaries.of(Callee);
  unsigned Contexts = Usages[Callee.What].Contexts;
  bool ReadsValues = Does.has(Effects::ReadsValues);
  // `handlePacket(Buffer, 1500)`, far from any start or stop, passes nothing
  // that a rule reads. Errs towards unknown numbers.
  if (isSpared(Does) && !isTiny(Does) &&
      isSpared(Summaries.of(Run.Frames[At.Frame].Fn)))
    return Sharing::ButForTransients;
  if (isCrowded() && Contexts >= (!isSpared(Does) ? 8U : ReadsValues ? 4U : 1U))
    return Sharing::ButForTransients;
  return !ReadsValues && Contexts >= (isTiny(Does) ? 32U : 4U)
             ? Sharing::ButForData
             : Sharing::Equal;
}

/// Whether the function has had all the contexts that arguments can get it.
bool Solver::isOverBudget(FunctionRef Callee) {
  Effects Does = Summaries.of(Callee);
  const unsigned FewContexts = isSpared(Does) ? 2 : 8;
  const size_t Registers = isSpared(Does) ? 256 : 4096;
  unsigned Contexts = Usages[Callee.What].Contexts;
  return isFull(Run) ||
         (Contexts >= FewContexts &&
          Contexts * Callee->Code.size() > Registers && !isTiny(Does));
}

/// Whether a function that is over its budget still gets a context for
/// \p Receiver. A program's pools and queues stay apart, however many they are.
bool Solver::keepsApart(FunctionRef Callee, PlaceId Receiver) {
  Effects Does = Summaries.of(Callee);
  bool Synchronizes = Does.has(Effects::SteersClosely) ||
                      (Does.has(Effects::Steers | Effects::Wakes) &&
                       Does.Size < CallSummary::Huge);
  return !isFull(Run) && (!isCrowded() || isLasting(Receiver)) &&
         Usages[Callee.What].Merged < (Synchronizes ? MostComponents : 8);
}

/// Makes the data in \p Args unknown as \p Shares asks, and returns what still
/// tells the call from others.
Solver::Arguments Solver::widen(Arguments &Args, Sharing Shares) {
  if (Shares == Sharing::Equal)
    return Args;
  auto IsData = [](const Atom &A) {
    return !A.isPlace() && A.Kind != Atom::Function && A.Kind != Atom::Signal;
  };
  for (Argument &Given : Args) {
    if (llvm::none_of(Given.Values, [&](const Atom &A) {
          return IsData(A) && A.Kind != Atom::Unknown;
        }))
      continue;
    ValueSet Widened;
    for (const Atom &A : Given.Values)
      Widened.add(IsData(A) ? Atom() : A);
    Given.Values = std::move(Widened);
  }
  if (Shares == Sharing::ButForData)
    return Args;
  Arguments Lasting;
  for (const Argument &Given : Args) {
    Lasting.push_back({{}, Given.IsPlace, Given.Supplied});
    for (const Atom &A : Given.Values)
      if (A.isPlace() ? isLasting(A.place()) : !IsData(A))
        Lasting.back().Values.add(A);
  }
  return Lasting;
}

} // namespace shutdown_tidy::lifecycle
