//===- Judge.cpp - Runs the code checks on a program ----------------------===//

#include "rules/Judge.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

static void run(Context &C, llvm::StringRef Name, void (*Check)(Context &)) {
  size_t Earlier = C.Reports.size();
  Check(C);
  for (Report &New : llvm::drop_begin(C.Reports, Earlier))
    New.Result.Check = Name;
}

/// Says which checks each finding gives way to.
static void settleCauses(std::deque<Report> &Reports) {
  // By cause, the checks that found it, the earliest first.
  std::map<std::pair<Cause::KindType, uint32_t>,
           llvm::SmallSetVector<llvm::StringRef, 2>>
      Finders;
  for (const Report &R : Reports)
    for (Cause Found : R.Causes)
      Finders[{Found.Kind, Found.Id}].insert(R.Result.Check);
  for (Report &R : Reports) {
    for (Cause Found : R.Causes)
      for (llvm::StringRef Check : Finders[{Found.Kind, Found.Id}]) {
        if (Check == R.Result.Check)
          break;
        R.Result.YieldsTo.emplace_back(Check);
      }
    for (Cause Other : R.MootIf)
      for (llvm::StringRef Check : Finders[{Other.Kind, Other.Id}])
        R.Result.YieldsTo.emplace_back(Check);
  }
}

Verdict judge(const lifecycle::Program &P, const models::ModelSet &Models,
              const Options &Settings) {
  std::vector<models::Annotation> Annotations;
  for (const facts::Unit *U : P.Units)
    llvm::append_range(Annotations, U->Annotations);
  lifecycle::Execution Run(P, Models.withAnnotations(Annotations));
  Verdict Result;
  solve(Run);
  std::optional<Lifecycle> Life;
  if (!Run.Truncated)
    Life.emplace(Run);
  Result.Problems = Run.Problems;
  Result.Size = Run.Registers;
  if (Run.Truncated) {
    if (auto Main = P.Definitions->main())
      Result.Shutdown.Main = Main->Where;
    Result.Shutdown.PauseKnown = false;
    return Result;
  }

  Context C(*Life, Settings);
#define CODE_CHECK(Rule, Name, Advisory, Summary) run(C, Name, check##Rule);
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary)
#include "rules/Checks.def"
  settleCauses(C.Reports);
  for (Report &Made : C.Reports)
    if (Made.Result.Where)
      Result.Findings.push_back(std::move(Made.Result));
  Result.Shutdown = describeShutdown(*Life, C.Readiness);
  return Result;
}

} // namespace shutdown_tidy::rules
