//===- Deployment.cpp - Runs the manifest checks --------------------------===//

#include "rules/Deployment.h"
#include "rules/Budget.h"
#include "rules/Pairs.h"
#include <fmt/core.h>

namespace shutdown_tidy::rules {

/// Moves \p F from the manifest to the call that stops the server.
static void moveToCode(Finding &F, const Budget &B) {
  if (F.Where == B.Container.GraceWhere)
    F.Notes.push_back({F.Where, "the grace period is set here"});
  F.Where = B.Shutdown->FirstStop;
  // A term of the budget is worth a note even there.
  if (!F.Notes.empty() && F.Notes.back().Where == F.Where &&
      F.Check != "shutdown-over-budget")
    F.Notes.pop_back();
  F.Notes.insert(F.Notes.begin(),
                 {B.Container.Where, "the program runs in this container"});
}

static std::optional<Finding> doubtPairing(const Budget &B) {
  const deploy::Container &C = B.Container;
  if (B.Shutdown || !C.Serves)
    return std::nullopt;
  Finding F;
  F.Where = C.Where;
  F.Message = fmt::format(
      "the shutdown of {} is unverified, because no program is paired with it; "
      "name one with --pair PROGRAM={}/{}, or accept this if it runs another "
      "project's",
      C.describe(), C.Workload, C.Name);
  F.Subject = C.id();
  F.Doubt = "unpaired-container";
  F.Affects = {"shutdown-missing-prestop", "shutdown-short-prestop",
               "shutdown-over-budget"};
  return F;
}

DeploymentVerdict judgeDeployment(const deploy::Manifests &Manifests,
                                  llvm::ArrayRef<Verdict> Programs,
                                  llvm::ArrayRef<std::string> Pairs,
                                  const Options &Settings, ReportAt Place) {
  DeploymentVerdict Result = pairContainers(Manifests, Programs, Pairs, Place);
  for (Pairing &P : Result.Pairings) {
    const Budget B = {*P.Container,
                      P.Program ? &Programs[*P.Program].Shutdown : nullptr};
    if (Place == ReportAt::Code && !(B.Shutdown && B.Shutdown->FirstStop))
      continue;
    auto Keep = [&](llvm::StringRef Check, std::optional<Finding> F) {
      if (!F || Manifests.isSuppressed(Check, F->Where) ||
          Manifests.isSuppressed(Check, B.Container.Where))
        return;
      F->Check = Check.str();
      if (Place == ReportAt::Code)
        moveToCode(*F, B);
      P.Findings.push_back(std::move(*F));
    };
#define CODE_CHECK(Rule, Name, Advisory, Summary)
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary)                            \
  Keep(Name, check##Rule(B, Settings));
#include "rules/Checks.def"
    // Without code, nobody expects a program.
    if (!Programs.empty())
      Keep(Unverified, doubtPairing(B));
  }
  return Result;
}

} // namespace shutdown_tidy::rules
