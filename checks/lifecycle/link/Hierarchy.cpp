//===- Hierarchy.cpp - What a call may run, going by names alone ----------===//

#include "lifecycle/link/Hierarchy.h"

namespace shutdown_tidy::lifecycle {

Hierarchy::Hierarchy(const Program &Linked) : Linked(Linked) {
  for (const facts::Unit *U : Linked.Units)
    for (const facts::Class &Class : U->Classes) {
      if (Class.OfLibrary || Class.Methods.empty())
        continue;
      Derived[Class.Id.hash()].push_back({&Class, U});
      for (const facts::Symbol &Base : Class.Bases)
        Derived[Base.hash()].push_back({&Class, U});
    }
}

FunctionRef Hierarchy::canonical(FunctionRef F) const {
  if (!F || !F->Inline || F->Internal || F.In->Broken)
    return F;
  FunctionRef First = FirstCopies.try_emplace(F->Id.hash(), F).first->second;
  // Macros can make two copies differ.
  return First->Code.size() == F->Code.size() && First->Where == F->Where
             ? First
             : F;
}

const Hierarchy::Overrides &
Hierarchy::overrides(const facts::Symbol &Class,
                     const facts::Symbol &Signature) const {
  auto [Found, IsNew] = Known.try_emplace({Class.hash(), Signature.hash()});
  Overrides &Result = Found->second;
  auto Classes = Derived.find(Class.hash());
  if (!IsNew || Classes == Derived.end())
    return Result;
  const Symbols &Definitions = *Linked.Definitions;
  llvm::DenseSet<const facts::Function *> Seen;
  for (ClassRef Candidate : Classes->second)
    for (const facts::Method &M : Candidate->Methods) {
      if (M.Signature != Signature.text())
        continue;
      FunctionRef Body =
          canonical(Definitions.function(M.Function, *Candidate.In));
      if (!Body)
        Result.Incomplete |=
            Definitions.isDeclared(M.Function) && Linked.lacks(M.Function);
      else if (Seen.insert(Body.What).second)
        Result.Bodies.push_back(Body);
    }
  return Result;
}

} // namespace shutdown_tidy::lifecycle
