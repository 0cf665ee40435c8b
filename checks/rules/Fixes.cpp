//===- Fixes.cpp - The repairs that are mechanical ------------------------===//

#include "rules/Fixes.h"

namespace shutdown_tidy::rules {

void replaceArguments(Report &R, const Lifecycle &Life, EventId Call) {
  const Event &E = Life[Call];
  facts::Range Arguments = Life.Run.detailsOf(E.At).Arguments;
  if (!E.Model->FixArguments || !Arguments)
    return;
  R.Result.Fix = {{R.Result.Where.File, Arguments, *E.Model->FixArguments}};
  R.Result.FixInclude = E.Model->FixInclude;
}

std::vector<facts::Edit> editsToMakeAtomic(const lifecycle::Execution &Run,
                                           PlaceId Cell) {
  const facts::Variable *Flag = Run.variableOf(Cell);
  std::vector<facts::Edit> Edits;
  for (const facts::Unit *U : Run.Linked.Units)
    for (const facts::Variable &V : U->Variables) {
      if (V.Id != Flag->Id)
        continue;
      bool IsOwn = llvm::any_of(U->Globals, [&](const facts::Global &G) {
        return G.Id == V.Id && G.Internal;
      });
      if (&V != Flag && (IsOwn || Run.Places[Cell].is(facts::Op::Local)))
        continue;
      if (V.MakeAtomic.empty())
        return {};
      for (const facts::Edit &New : V.MakeAtomic)
        if (llvm::none_of(Edits, [&](const facts::Edit &Old) {
              return facts::Location{Old.File, Old.Replaced.Begin} ==
                     facts::Location{New.File, New.Replaced.Begin};
            }))
          Edits.push_back(New);
    }
  // An atomic member cannot be copied along with its object.
  for (PlaceId Id : Run.Places.ids())
    if (Run.Places[Id].Copied && Run.Places[Id].Name == Flag->Id)
      return {};
  return Edits;
}

EventId namingSigint(const Lifecycle &Life, EventId Call) {
  for (EventId Id : Life.G.all(Role::AddSignal))
    if (Life[Call].Model->SignalsFrom &&
        overlap(Life[Id].Objects,
                lifecycle::LibraryCall(Life.Run, Life[Call].At)
                    .values(Life[Call].Model->SignalsFrom)
                    .places()) &&
        llvm::any_of(Life.signalsOf(Id), [](const lifecycle::Atom &A) {
          return A.Amount == lifecycle::SigInt;
        }))
      return Id;
  return Call;
}

std::vector<facts::Edit> editsToAddSigterm(const Lifecycle &Life,
                                           EventId Call) {
  facts::Location Where = locate(Life.Run, Life[Call].At);
  for (const facts::SigtermFix &Fix :
       Life.Run.unitOf(Life[Call].At).SigtermFixes)
    if (Fix.Call == Where)
      return {Fix.Addition};
  return {};
}

std::vector<facts::Edit> editsToNotifyAll(const Lifecycle &Life,
                                          EventId Notify) {
  std::string Name = nameOfCall(Life, Notify);
  // The written arguments are known only where no macro has a part in the call.
  facts::Range Arguments = Life.Run.detailsOf(Life[Notify].At).Arguments;
  facts::Location Where = locate(Life, Notify);
  facts::Position End = Where.At;
  End.Column += Name.size();
  if (!llvm::StringRef(Name).ends_with("_one") || !Arguments ||
      Arguments.Begin.Line != End.Line ||
      Arguments.Begin.Column != End.Column + 1)
    return {};
  return {
      {Where.File, {Where.At, End}, Name.replace(Name.size() - 3, 3, "all")}};
}

} // namespace shutdown_tidy::rules
