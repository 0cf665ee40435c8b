//===- Program.cpp - Units linked into programs ---------------------------===//

#include "lifecycle/link/Program.h"
#include "lifecycle/link/Symbols.h"
#include "llvm/ADT/SetVector.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using facts::Unit;

namespace {

/// What `main` can refer to, as a linker would find it.
class Reach {
public:
  explicit Reach(const Symbols &Definitions) : Definitions(Definitions) {
    add(Definitions.main());
    while (!Work.empty())
      scan(Work.pop_back_val());
  }

  llvm::SetVector<const Unit *> Units;
  llvm::DenseSet<const void *> Reached;

private:
  void add(FunctionRef F) {
    if (F && Reached.insert(F.What).second) {
      Work.push_back(F);
      add(*F.In);
    }
  }

  void add(const Unit &U) {
    if (!Units.insert(&U))
      return;
    for (const facts::Global &G : U.Globals) {
      add(Definitions.function(G.Initializer, U));
      add(Definitions.function(G.Finalizer, U));
    }
  }

  void add(ClassRef Class) {
    if (!Class || !Reached.insert(Class.What).second)
      return;
    add(*Class.In);
    add(Definitions.function(Class->Destructor, *Class.In));
    for (const facts::Symbol &Base : Class->Bases)
      add(Definitions.classOf(Base, *Class.In));
    for (const facts::Method &M : Class->Methods)
      add(Definitions.function(M.Function, *Class.In));
  }

  void scan(FunctionRef F) {
    for (const facts::Parameter &P : F->Parameters)
      if (!P.Type.empty())
        add(Definitions.classOf(P.Type, *F.In));
    for (const facts::Instruction &I : F->Code) {
      bool NamesMethod = I.Kind == Op::CallVirtual || I.Kind == Op::Function;
      if (NamesMethod || I.Kind == Op::Call || I.Kind == Op::Closure)
        add(Definitions.function(I.Name, *F.In));
      if (!NamesMethod && !I.Type.empty())
        add(Definitions.classOf(I.Type, *F.In));
      if (I.Kind == Op::Global)
        if (GlobalRef G = Definitions.global(I.Name, *F.In))
          add(*G.In);
    }
  }

  const Symbols &Definitions;
  llvm::SmallVector<FunctionRef> Work;
};

} // namespace

bool Program::lacks(const facts::Symbol &Function) const {
  return Sees == View::Partial || Definitions->isOfProject(Function);
}

static bool byName(const Unit *A, const Unit *B) {
  return std::tie(A->MainFile, A->Target) < std::tie(B->MainFile, B->Target);
}

std::vector<Program> link(llvm::ArrayRef<const Unit *> Units, View Sees) {
  std::vector<const Unit *> Sorted = Units;
  llvm::stable_sort(Sorted, byName);
  auto Index = std::make_shared<const SymbolIndex>(Sorted);

  std::vector<Program> Programs;
  llvm::DenseSet<const Unit *> Linked;
  for (const Unit *U : Sorted) {
    if (!Index->hasMain(U))
      continue;
    auto Definitions = std::make_shared<const Symbols>(Index, *U, false);
    std::vector<const Unit *> Reached(Reach(*Definitions).Units.getArrayRef());
    std::stable_sort(Reached.begin() + 1, Reached.end(), byName);
    Linked.insert(Reached.begin(), Reached.end());
    Programs.push_back({U, true, Sees, std::move(Reached), Definitions});
  }
  for (const Unit *U : Sorted)
    if (!Linked.contains(U))
      Programs.push_back({U,
                          false,
                          View::Partial,
                          {U},
                          std::make_shared<const Symbols>(Index, *U, true)});
  return Programs;
}

std::vector<Unit> summarize(const Program &P) {
  if (!P.HasMain)
    return {*P.Root};
  Reach Needed(*P.Definitions);
  std::vector<Unit> Summary;
  for (const Unit *U : P.Units) {
    Unit &Copy = Summary.emplace_back(*U);
    Copy.Functions.clear();
    llvm::copy_if(U->Functions, std::back_inserter(Copy.Functions),
                  [&](auto &F) { return Needed.Reached.contains(&F); });
  }
  return Summary;
}

} // namespace shutdown_tidy::lifecycle
